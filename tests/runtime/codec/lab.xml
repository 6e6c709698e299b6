<?xml version="1.0" encoding="UTF-8"?>
<!-- Every field type and every shape of group, for the codec tests. -->
<fix type="FIX" major="4" minor="4" servicepack="0">
  <header>
    <field name="BeginString" required="Y"/>
    <field name="BodyLength" required="Y"/>
    <field name="MsgType" required="Y"/>
    <field name="SenderCompID" required="Y"/>
    <field name="TargetCompID" required="Y"/>
    <field name="MsgSeqNum" required="Y"/>
    <field name="SendingTime" required="Y"/>
    <field name="SenderSubID" required="N"/>
    <field name="TargetSubID" required="N"/>
    <field name="PossDupFlag" required="N"/>
    <field name="PossResend" required="N"/>
    <field name="OrigSendingTime" required="N"/>
    <group name="NoHops" required="N">
      <field name="HopCompID" required="N"/>
      <field name="HopRefID" required="N"/>
    </group>
  </header>
  <trailer>
    <field name="SignatureLength" required="N"/>
    <field name="Signature" required="N"/>
    <field name="CheckSum" required="Y"/>
  </trailer>
  <messages>
    <message name="Order" msgtype="D" msgcat="app">
      <field name="ClOrdID" required="Y"/>
      <field name="Side" required="Y"/>
      <field name="Symbol" required="N"/>
      <field name="OrderQty" required="N"/>
      <field name="Price" required="N"/>
      <field name="TransactTime" required="N"/>
      <field name="Text" required="N"/>
      <field name="EncodedTextLen" required="N"/>
      <field name="EncodedText" required="N"/>
      <component name="Parties" required="N"/>
      <component name="Peg" required="N"/>
    </message>
    <message name="Values" msgtype="UV" msgcat="app">
      <field name="Text" required="N"/>
      <field name="Side" required="N"/>
      <field name="Flag" required="N"/>
      <field name="Whole" required="N"/>
      <field name="Count" required="N"/>
      <field name="Day" required="N"/>
      <field name="Price" required="N"/>
      <field name="TransactTime" required="N"/>
      <field name="Clock" required="N"/>
      <field name="Date" required="N"/>
      <field name="Month" required="N"/>
      <field name="Zoned" required="N"/>
      <field name="ZonedStamp" required="N"/>
      <field name="Letters" required="N"/>
      <field name="Words" required="N"/>
      <field name="Product" required="N"/>
      <field name="Any" required="N"/>
      <field name="Far" required="N"/>
    </message>
    <message name="Shapes" msgtype="US" msgcat="app">
      <field name="ClOrdID" required="N"/>
      <group name="NoLegs" required="Y">
        <field name="LegID" required="N"/>
        <field name="LegQty" required="Y"/>
        <field name="EncodedTextLen" required="N"/>
        <field name="EncodedText" required="N"/>
        <group name="NoNotes" required="N">
          <field name="Note" required="N"/>
          <field name="Price" required="N"/>
        </group>
        <field name="Price" required="N"/>
        <field name="Symbol" required="N"/>
        <component name="Peg" required="N"/>
      </group>
      <field name="Symbol" required="N"/>
      <group name="NoSets" required="N">
        <group name="NoMarks" required="N">
          <field name="Mark" required="N"/>
        </group>
        <field name="Text" required="N"/>
      </group>
      <group name="NoSides" required="N">
        <field name="Side" required="N"/>
      </group>
    </message>
  </messages>
  <components>
    <component name="Parties">
      <group name="NoPartyIDs" required="N">
        <field name="PartyID" required="N"/>
        <field name="PartyIDSource" required="N"/>
        <field name="PartyRole" required="N"/>
        <group name="NoPartySubIDs" required="N">
          <field name="PartySubID" required="N"/>
          <field name="PartySubIDType" required="N"/>
        </group>
      </group>
    </component>
    <component name="Peg">
      <field name="PegKind" required="Y"/>
      <field name="PegOffset" required="N"/>
    </component>
  </components>
  <fields>
    <field number="8" name="BeginString" type="STRING"/>
    <field number="9" name="BodyLength" type="LENGTH"/>
    <field number="10" name="CheckSum" type="STRING"/>
    <field number="11" name="ClOrdID" type="STRING"/>
    <field number="34" name="MsgSeqNum" type="SEQNUM"/>
    <field number="35" name="MsgType" type="STRING"/>
    <field number="38" name="OrderQty" type="QTY"/>
    <field number="43" name="PossDupFlag" type="BOOLEAN"/>
    <field number="44" name="Price" type="PRICE"/>
    <field number="49" name="SenderCompID" type="STRING"/>
    <field number="50" name="SenderSubID" type="STRING"/>
    <field number="52" name="SendingTime" type="UTCTIMESTAMP"/>
    <field number="54" name="Side" type="CHAR">
      <value enum="1" description="BUY"/>
      <value enum="2" description="SELL"/>
    </field>
    <field number="55" name="Symbol" type="STRING"/>
    <field number="56" name="TargetCompID" type="STRING"/>
    <field number="57" name="TargetSubID" type="STRING"/>
    <field number="58" name="Text" type="STRING"/>
    <field number="60" name="TransactTime" type="UTCTIMESTAMP"/>
    <field number="89" name="Signature" type="DATA"/>
    <field number="93" name="SignatureLength" type="LENGTH"/>
    <field number="97" name="PossResend" type="BOOLEAN"/>
    <field number="122" name="OrigSendingTime" type="UTCTIMESTAMP"/>
    <field number="354" name="EncodedTextLen" type="LENGTH"/>
    <field number="355" name="EncodedText" type="DATA"/>
    <field number="447" name="PartyIDSource" type="CHAR">
      <value enum="B" description="BIC"/>
      <value enum="D" description="PROPRIETARY"/>
    </field>
    <field number="448" name="PartyID" type="STRING"/>
    <field number="452" name="PartyRole" type="INT">
      <value enum="1" description="EXECUTING_FIRM"/>
      <value enum="3" description="CLIENT_ID"/>
      <value enum="12" description="EXECUTING_TRADER"/>
    </field>
    <field number="453" name="NoPartyIDs" type="NUMINGROUP"/>
    <field number="523" name="PartySubID" type="STRING"/>
    <field number="552" name="NoSides" type="NUMINGROUP">
      <value enum="1" description="ONE"/>
      <value enum="2" description="BOTH"/>
    </field>
    <field number="627" name="NoHops" type="NUMINGROUP"/>
    <field number="628" name="HopCompID" type="STRING"/>
    <field number="630" name="HopRefID" type="SEQNUM"/>
    <field number="802" name="NoPartySubIDs" type="NUMINGROUP"/>
    <field number="803" name="PartySubIDType" type="INT">
      <value enum="2" description="PERSON"/>
      <value enum="25" description="LOCATION_DESK"/>
    </field>
    <field number="6001" name="PegKind" type="CHAR"/>
    <field number="6002" name="PegOffset" type="PRICEOFFSET"/>
    <field number="7001" name="Flag" type="BOOLEAN"/>
    <field number="7002" name="Whole" type="INT"/>
    <field number="7003" name="Count" type="SEQNUM"/>
    <field number="7004" name="Day" type="DAYOFMONTH"/>
    <field number="7005" name="Clock" type="UTCTIMEONLY"/>
    <field number="7006" name="Date" type="LOCALMKTDATE"/>
    <field number="7007" name="Month" type="MONTHYEAR"/>
    <field number="7008" name="Zoned" type="TZTIMEONLY"/>
    <field number="7009" name="ZonedStamp" type="TZTIMESTAMP"/>
    <field number="7010" name="Letters" type="MULTIPLECHARVALUE">
      <value enum="1" description="NOT_HELD"/>
      <value enum="G" description="ALL_OR_NONE"/>
    </field>
    <field number="7011" name="Words" type="MULTIPLESTRINGVALUE">
      <value enum="AA" description="OPEN"/>
      <value enum="BB" description="CLOSED"/>
    </field>
    <field number="7012" name="Product" type="STRING">
      <value enum="CS" description="COMMON_STOCK"/>
      <value enum="F" description="FUTURE"/>
      <value enum="LONGNAME1" description="FIRST"/>
      <value enum="LONGNAME2" description="SECOND"/>
    </field>
    <field number="7013" name="Any" type="CHAR"/>
    <field number="8001" name="NoLegs" type="NUMINGROUP"/>
    <field number="8002" name="LegID" type="STRING"/>
    <field number="8003" name="LegQty" type="QTY"/>
    <field number="8004" name="NoNotes" type="NUMINGROUP"/>
    <field number="8005" name="Note" type="STRING"/>
    <field number="8006" name="NoSets" type="NUMINGROUP"/>
    <field number="8007" name="NoMarks" type="NUMINGROUP"/>
    <field number="8008" name="Mark" type="INT"/>
    <field number="9999999" name="Far" type="STRING"/>
  </fields>
</fix>
