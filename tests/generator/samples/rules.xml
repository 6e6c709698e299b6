<?xml version="1.0" encoding="UTF-8"?>
<fixr:repository xmlns:fixr="http://fixprotocol.io/2020/orchestra/repository" name="Rules" version="FIX.4.4">
  <fixr:codeSets>
    <fixr:codeSet name="OrdTypeCodeSet" id="40" type="char">
      <fixr:code name="Market" id="1" value="1"/>
      <fixr:code name="Limit" id="2" value="2"/>
    </fixr:codeSet>
    <fixr:codeSet name="Euro" id="15" type="String">
      <fixr:code name="Euro" id="1" value="EUR"/>
    </fixr:codeSet>
  </fixr:codeSets>
  <fixr:fields>
    <fixr:field id="8" name="BeginString" type="String"/>
    <fixr:field id="9" name="BodyLength" type="Length"/>
    <fixr:field id="35" name="MsgType" type="String"/>
    <fixr:field id="10" name="CheckSum" type="String"/>
    <fixr:field id="11" name="ClOrdID" type="String" implMinLength="2" implMaxLength="20"/>
    <fixr:field id="15" name="Currency" type="Currency" implLength="3"/>
    <fixr:field id="22" name="SecurityIDSource" type="String"/>
    <fixr:field id="38" name="OrderQty" type="Qty" minInclusive="1"/>
    <fixr:field id="40" name="OrdType" type="OrdTypeCodeSet"/>
    <fixr:field id="44" name="Price" type="Price"/>
    <fixr:field id="48" name="SecurityID" type="String"/>
    <fixr:field id="55" name="Symbol" type="String"/>
    <fixr:field id="152" name="CashOrderQty" type="Qty"/>
    <fixr:field id="448" name="PartyID" type="String"/>
    <fixr:field id="452" name="PartyRole" type="int"/>
    <fixr:field id="453" name="NoPartyIDs" type="NumInGroup"/>
  </fixr:fields>
  <fixr:components>
    <fixr:component id="1024" name="StandardHeader">
      <fixr:fieldRef id="8" presence="required"/>
      <fixr:fieldRef id="9" presence="required"/>
      <fixr:fieldRef id="35" presence="required"/>
    </fixr:component>
    <fixr:component id="1025" name="StandardTrailer">
      <fixr:fieldRef id="10" presence="required"/>
    </fixr:component>
    <fixr:component id="1003" name="Instrument">
      <fixr:fieldRef id="55">
        <fixr:rule presence="required"><fixr:when>OrdType == ^Market</fixr:when></fixr:rule>
      </fixr:fieldRef>
      <fixr:fieldRef id="48"/>
      <fixr:fieldRef id="22">
        <fixr:rule presence="required"><fixr:when>exists SecurityID</fixr:when></fixr:rule>
      </fixr:fieldRef>
    </fixr:component>
    <fixr:component id="1011" name="OrderQtyData" which="oneOf">
      <fixr:fieldRef id="38"/>
      <fixr:fieldRef id="152"/>
    </fixr:component>
  </fixr:components>
  <fixr:groups>
    <fixr:group id="1012" name="Parties">
      <fixr:numInGroup id="453"/>
      <fixr:fieldRef id="448"/>
      <fixr:fieldRef id="452">
        <fixr:rule presence="forbidden"><fixr:when>PartyID == "SELF"</fixr:when></fixr:rule>
      </fixr:fieldRef>
    </fixr:group>
  </fixr:groups>
  <fixr:messages>
    <fixr:message id="1" name="Order" msgType="D">
      <fixr:structure>
        <fixr:componentRef id="1024" presence="required"/>
        <fixr:fieldRef id="11" presence="required" implMaxLength="12"/>
        <fixr:componentRef id="1003"/>
        <fixr:fieldRef id="40" presence="required"/>
        <fixr:componentRef id="1011" presence="required"/>
        <fixr:fieldRef id="44">
          <fixr:rule name="LimitPrice" presence="required" minInclusive="0.01">
            <fixr:when>OrdType == ^Limit</fixr:when>
          </fixr:rule>
        </fixr:fieldRef>
        <fixr:fieldRef id="15">
          <fixr:rule type="Euro"><fixr:when>exists CashOrderQty</fixr:when></fixr:rule>
        </fixr:fieldRef>
        <fixr:groupRef id="1012" implMaxOccurs="4">
          <fixr:rule presence="required"><fixr:when>OrderQty &gt; 1000</fixr:when></fixr:rule>
        </fixr:groupRef>
        <fixr:componentRef id="1025" presence="required"/>
      </fixr:structure>
    </fixr:message>
    <fixr:message id="2" name="Cancel" msgType="F">
      <fixr:structure>
        <fixr:componentRef id="1024" presence="required"/>
        <fixr:componentRef id="1003"/>
        <fixr:componentRef id="1011"/>
        <fixr:componentRef id="1025" presence="required"/>
      </fixr:structure>
    </fixr:message>
  </fixr:messages>
</fixr:repository>
