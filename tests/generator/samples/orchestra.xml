<?xml version="1.0" encoding="UTF-8"?>
<fixr:repository xmlns:fixr="http://fixprotocol.io/2020/orchestra/repository" name="Sample" version="FIX.4.4">
  <fixr:datatypes>
    <fixr:datatype name="Ticks" baseType="Price"/>
  </fixr:datatypes>
  <fixr:codeSets>
    <fixr:codeSet name="OrdTypeCodeSet" id="40" type="char">
      <fixr:code name="Market" id="1" value="1"/>
      <fixr:code name="Limit" id="2" value="2"/>
      <fixr:code name="Stop" id="3" value="3"/>
    </fixr:codeSet>
    <fixr:codeSet name="OrdTypeCodeSet" id="40" type="char" scenario="Limit">
      <fixr:code name="Limit" id="2" value="2"/>
    </fixr:codeSet>
    <fixr:codeSet name="OrdTypeCodeSet" id="40" type="char" scenario="Market">
      <fixr:code name="Market" id="1" value="1"/>
    </fixr:codeSet>
    <fixr:codeSet name="IOIQtyCodeSet" id="27" type="char">
      <fixr:code name="Small" id="1" value="S"/>
    </fixr:codeSet>
    <fixr:codeSet name="PartyRoleCodeSet" id="452" type="int">
      <fixr:code name="Firm" id="1" value="1"/>
    </fixr:codeSet>
  </fixr:codeSets>
  <fixr:fields>
    <fixr:field id="8" name="BeginString" type="String"/>
    <fixr:field id="9" name="BodyLength" type="Length"/>
    <fixr:field id="35" name="MsgType" type="String"/>
    <fixr:field id="10" name="CheckSum" type="String"/>
    <fixr:field id="1" name="Account" type="String"/>
    <fixr:field id="11" name="ClOrdID" type="String">
      <fixr:annotation>
        <fixr:documentation purpose="ELABORATION">More about it.</fixr:documentation>
        <fixr:documentation purpose="SYNOPSIS">
          The order's name,
          as the café gives it.
        </fixr:documentation>
      </fixr:annotation>
    </fixr:field>
    <fixr:field id="15" name="Currency" type="Currency"/>
    <fixr:field id="27" name="IOIQty" type="IOIQtyCodeSet" unionDataType="Qty"/>
    <fixr:field id="40" name="OrdType" type="OrdTypeCodeSet" scenario="Limit"/>
    <fixr:field id="40" name="OrdType" type="OrdTypeCodeSet"/>
    <fixr:field id="40" name="OrdType" type="OrdTypeCodeSet" scenario="Market"/>
    <fixr:field id="44" name="Price" type="Ticks"/>
    <fixr:field id="55" name="Symbol" type="String"/>
    <fixr:field id="58" name="Text" type="String"/>
    <fixr:field id="95" name="RawDataLength" type="Length"/>
    <fixr:field id="96" name="RawData" type="data" lengthId="1"/>
    <fixr:field id="447" name="PartyIDSource" type="char"/>
    <fixr:field id="448" name="PartyID" type="String"/>
    <fixr:field id="452" name="PartyRole" type="PartyRoleCodeSet" unionDataType="Reserved100Plus"/>
    <fixr:field id="453" name="NoPartyIDs" type="NumInGroup"/>
    <fixr:field id="7001" name="Octets" type="Length"/>
    <fixr:field id="7002" name="Blob" type="data" lengthId="7001"/>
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
      <fixr:fieldRef id="55" presence="required"/>
    </fixr:component>
  </fixr:components>
  <fixr:groups>
    <fixr:group id="1012" name="Parties">
      <fixr:numInGroup id="453"/>
      <fixr:fieldRef id="448"/>
      <fixr:fieldRef id="452" presence="required"/>
    </fixr:group>
    <fixr:group id="1012" name="Parties" scenario="Market">
      <fixr:numInGroup id="453"/>
      <fixr:fieldRef id="448"/>
      <fixr:fieldRef id="447" presence="required"/>
      <fixr:fieldRef id="452" presence="required"/>
    </fixr:group>
  </fixr:groups>
  <fixr:messages>
    <fixr:message id="1" name="Order" msgType="D" scenario="Limit">
      <fixr:structure>
        <fixr:componentRef id="1024" presence="required"/>
        <fixr:fieldRef id="11" presence="required"/>
        <fixr:componentRef id="1003" scenario="Limit" presence="required"/>
        <fixr:fieldRef id="40" scenario="Limit" presence="required"/>
        <fixr:fieldRef id="44" presence="required"/>
        <fixr:groupRef id="1012" presence="required"/>
        <fixr:componentRef id="1025" presence="required"/>
      </fixr:structure>
    </fixr:message>
    <fixr:message id="1" name="Order" msgType="D" scenario="Market">
      <fixr:structure>
        <fixr:componentRef id="1024" presence="required"/>
        <fixr:fieldRef id="11" presence="required"/>
        <fixr:componentRef id="1003" presence="required"/>
        <fixr:fieldRef id="40" scenario="Market" presence="required"/>
        <fixr:fieldRef id="44" presence="forbidden"/>
        <fixr:groupRef id="1012" scenario="Market"/>
        <fixr:componentRef id="1025" presence="required"/>
      </fixr:structure>
    </fixr:message>
    <fixr:message id="2" name="Indication" msgType="6">
      <fixr:structure>
        <fixr:componentRef id="1024" presence="required"/>
        <fixr:fieldRef id="1" presence="ignored"/>
        <fixr:fieldRef id="15" presence="constant" value="EUR"/>
        <fixr:fieldRef id="27"/>
        <fixr:fieldRef id="40" scenario="Limit"/>
        <fixr:fieldRef id="44" presence="forbidden"/>
        <fixr:fieldRef id="7001"/>
        <fixr:fieldRef id="95"/>
        <fixr:fieldRef id="96"/>
        <fixr:fieldRef id="7002"/>
        <fixr:fieldRef id="58">
          <fixr:rule name="TextWhenSmall" presence="required">
            <fixr:when>IOIQty == ^Small</fixr:when>
          </fixr:rule>
        </fixr:fieldRef>
        <fixr:componentRef id="1025" presence="required"/>
      </fixr:structure>
    </fixr:message>
  </fixr:messages>
</fixr:repository>
