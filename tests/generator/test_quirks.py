"""What real venues' QuickFIX files do, and what each must resolve to."""

import pytest

from fixgen._compiler.model import Condition, Kind
from generator.builders import (
    HEADER,
    component,
    define,
    group,
    line_of,
    member,
    message,
    quickfix,
    shape,
    use,
)


def test_one_counter_has_a_layout_and_a_delimiter_per_use(work):
    other = message("Other", "E", group("NoPartyIDs", use("PartyRole PartyID")))
    loaded = work.load(quickfix(group("NoPartyIDs", use("PartyID")), messages=other))
    assert shape(loaded.body) == "453[448!]"
    assert shape(loaded.message("Other")) == "453[452! 448]"
    assert not loaded.warnings


def test_a_group_that_starts_with_a_component_takes_its_first_field_as_delimiter(work):
    party = component("Party", use("PartyID PartyRole!"))
    loaded = work.load(quickfix(group("NoPartyIDs", use("@Party Text")), components=party))
    assert shape(loaded.body) == "453[448! 452! 58]"


def test_a_group_that_starts_with_a_group_takes_its_counter_as_delimiter(work):
    body = group("NoPartyIDs", group("NoPartySubIDs", use("PartySubID")) + use("PartyID"))
    assert shape(work.load(quickfix(body)).body) == "453[802![523!] 448]"


def test_an_optional_component_requires_its_fields_only_when_present(work):
    parts = component("Outer", use("Symbol! Price @Inner")) + component(
        "Inner", use("Text! PartyID")
    )
    loaded = work.load(quickfix(use("ClOrdID! @Outer"), components=parts))
    assert shape(loaded.body) == "11! 55 44 58 448"
    assert set(loaded.body.conditions) == {
        Condition(frozenset({55, 44, 58, 448}), frozenset({55})),
        Condition(frozenset({58, 448}), frozenset({58})),
    }


def test_a_tag_in_a_parent_and_in_its_group_stays_in_both(work):
    loaded = work.load(quickfix(group("NoPartyIDs", use("PartyID Text")) + use("Text")))
    assert shape(loaded.body) == "453[448! 58] 58"
    assert loaded.warned_once("Text(58) is both inside and beside the group NoPartyIDs")


def test_a_tag_twice_at_one_level_is_merged_with_one_warning_for_all_users(work):
    twice = component("Twice", use("Text Symbol Text!"))
    other = message("Other", "E", use("@Twice!"))
    loaded = work.load(quickfix(use("@Twice!"), components=twice, messages=other))
    assert shape(loaded.body) == "58! 55"
    assert loaded.warned_once("Text(58) appears twice")


def test_a_tag_that_stands_outside_its_component_too_does_not_make_it_present(work):
    part = component("Part", use("Symbol! Text"))
    assert shape(work.load(quickfix(use("Text! @Part"), components=part)).body) == "58! 55"


@pytest.mark.parametrize("order", [1, -1])
def test_the_group_wins_over_its_counter_as_a_field(work, order):
    body = [use("NoPartyIDs!"), group("NoPartyIDs", use("PartyID"))][::order]
    loaded = work.load(quickfix("".join(body)))
    assert shape(loaded.body) == "453![448!]"
    assert loaded.warned_once("the group wins")


def test_a_group_twice_at_one_level_holds_the_members_of_both(work):
    body = group("NoPartyIDs", use("PartyID")) + group("NoPartyIDs", use("PartyID PartyRole!"))
    assert shape(work.load(quickfix(body)).body) == "453[448! 452]"


@pytest.mark.parametrize(("type_name", "kind"), [("INT", Kind.INT), ("STRING", Kind.TEXT)])
def test_only_a_group_element_makes_a_counter(work, type_name, kind):
    loaded = work.load(
        quickfix(
            group("NoLegs", use("Symbol")),
            fields=define(f"555:NoLegs:{type_name}"),
            messages=message("Other", "E", use("NoLegs")),
        )
    )
    plain = member(loaded.message("Other"), 555)
    assert member(loaded.body, 555).field.kind is Kind.UNSIGNED
    assert (plain.field.kind, plain.entry, loaded.warnings) == (kind, None, [])


@pytest.mark.parametrize(
    "gap",
    [use("Symbl"), use("@Nothing"), group("NoPartyIDs", ""), group("NoSuch", use("Text"))],
)
def test_an_optional_reference_to_nothing_is_dropped(work, gap):
    loaded = work.load(quickfix(use("ClOrdID!") + gap))
    assert shape(loaded.body) == "11!"
    assert loaded.warned_once("dropped")


def test_a_required_reference_to_nothing_is_an_error_with_line_and_nearest_name(work):
    text = quickfix(use("Symbl!") + group("NoPartyIDs!", ""))
    undefined, empty = work.errors(text)
    assert undefined.startswith(
        f"venue.xml:{line_of(text, 'Symbl')}: error: field Symbl is not defined "
        "(did you mean Symbol?), and Order requires it"
    )
    assert "group NoPartyIDs has no members" in empty


def test_an_undefined_standard_field_comes_with_the_overlay_line_that_defines_it(work):
    text = quickfix(use("NewSeqNo!"))
    [error] = work.errors(text)
    assert shape(work.load(text, error.partition("overlay: ")[2]).body) == "36!"


def test_a_broken_message_that_is_not_selected_does_no_harm(work):
    text = quickfix(use("Symbl!"), messages=message("Other", "E", use("Text")))
    loaded = work.load(text, messages=["Other"])
    assert [m.name for m in loaded.model.messages] == ["Other"]
    assert loaded.model.all_message_names == ("Order", "Other")


def test_a_field_defined_twice_has_the_values_of_both(work):
    loaded = work.load(quickfix(fields=define("54:Side:CHAR:1=BUY 54:Side:CHAR:1=BUY,2=SELL")))
    assert [value.wire for value in loaded.field("Side").values] == ["1", "2"]
    assert loaded.warned_once("defined twice")


def test_a_second_name_for_a_tag_is_an_alias(work):
    loaded = work.load(quickfix(use("Ticker!"), fields=define("55:Ticker:STRING")))
    assert member(loaded.body, 55).field.name == "Symbol"
    assert loaded.warned_once("tag 55 is both Symbol and Ticker")


def test_a_value_listed_twice_keeps_its_first_name(work):
    loaded = work.load(quickfix(fields=define("54:Side:CHAR:1=BUY,1=BID")))
    assert [value.name for value in loaded.field("Side").values] == ["BUY"]
    assert loaded.warned_once("twice")


def test_one_name_with_two_tags_is_an_error(work):
    [error] = work.errors(quickfix(fields=define("5055:Symbol:STRING")))
    assert "field Symbol has two tags, 55 (line" in error


def test_a_session_tag_that_takes_another_fields_name_is_that_error_too(work):
    errors = work.errors(quickfix().replace('"10" name="CheckSum"', '"10" name="MsgType"'))
    assert "field MsgType has two tags, 35 (line" in errors[0]


def test_messages_that_share_a_name_get_a_suffix_and_a_repeated_msg_type_keeps_the_first(work):
    more = message("Order", "U1", use("Text")) + message("Again", "D", use("Price"))
    loaded = work.load(quickfix(use("Symbol"), messages=more))
    found = [(m.name, m.msg_type, shape(m.body)) for m in loaded.model.messages]
    assert found == [("Order", "D", "55"), ("Order_U1", "U1", "58")]
    assert len(loaded.warnings) == 2


def test_the_header_starts_8_9_35_and_holds_what_the_session_writes(work):
    loaded = work.load(quickfix(header=use("MsgType SenderCompID BeginString Text")))
    assert shape(loaded.model.header) == "8! 9! 35! 49 58 56! 34! 52! 43 122"
    assert loaded.warned_once("the header does not start with")


def test_a_header_tag_in_the_body_stays_in_the_header(work):
    loaded = work.load(quickfix(use("SendingTime! Symbol CheckSum")))
    assert shape(loaded.body) == "55"
    assert len(loaded.warnings) == 2


def test_messages_count_whatever_their_category_and_the_values_of_msg_type(work):
    text = quickfix(messages=message("Custom", "U1000", use("Big"), "admin"))
    text = text.replace(define("35:MsgType:STRING"), define("35:MsgType:CHAR:D=ORDER"))
    loaded = work.load(text.replace("</fields>", define("100093:Big:INT") + "</fields>"))
    assert shape(loaded.message("Custom")) == "100093"
    assert (loaded.field("MsgType").kind, loaded.field("MsgType").open_values) == (Kind.TEXT, True)
    assert not loaded.warnings


def test_session_tags_go_by_number_when_renamed_or_when_their_name_is_reused(work):
    text = quickfix(fields=define("5043:PossDupFlag:INT")).replace("SendingTime", "SentAt")
    header = work.load(text).model.header
    assert member(header, 52).field.name == "SentAt"
    assert member(header, 43).field.kind is Kind.BOOL


@pytest.mark.parametrize(
    ("type_name", "kind"),
    [
        ("LONG", Kind.INT),
        ("Integer", Kind.INT),
        ("INT ", Kind.INT),
        ("QUANTITY", Kind.DECIMAL),
        ("UtcTimeStamp", Kind.TIMESTAMP),
        ("UTC_DATE_ONLY", Kind.DATE),
        ("BLOB", Kind.TEXT),
    ],
)
def test_types_are_trimmed_folded_and_aliased(work, type_name, kind):
    loaded = work.load(quickfix(fields=f'<field number="5000" name="X" type="{type_name}"/>'))
    assert loaded.field("X").kind is kind
    assert len(loaded.warnings) == (type_name == "BLOB")


def test_data_is_paired_by_name_then_by_the_length_before_it(work):
    fields = define(
        "89:Signature:DATA 93:SignatureLength:INT 7001:Bytes:LENGTH 7005:Blob:DATA 7009:Loose:DATA"
    )
    loaded = work.load(
        quickfix(use("Signature Text SignatureLength Bytes Blob Loose"), fields=fields)
    )
    assert shape(loaded.body) == "93 89 58 7001 7005 7009"
    assert [member(loaded.body, tag).length_tag for tag in (89, 7005, 7009)] == [93, 7001, None]
    assert loaded.warned_once("Loose(7009) has no length field")


def test_required_that_is_absent_or_unknown_means_optional_and_repeats_are_folded(work):
    body = '<field name="Text"/>\n<field name="Price"/>\n<field name="Symbol" required="C"/>'
    loaded = work.load(quickfix(body + '<field name="ClOrdID" required="y"/>'))
    assert shape(loaded.body) == "58 44 55 11!"
    assert len(loaded.warnings) == 2
    assert loaded.warnings[0].endswith("[and 1 more like it]")


@pytest.mark.parametrize(
    ("definition", "kind"),
    [
        ("CHAR:1=A,10=B", Kind.TEXT),
        ("CHAR:-1=A", Kind.TEXT),
        ("SEQNUM:-1=A", Kind.INT),
        ("INT:1=A,X=B", Kind.TEXT),
        ("INT:01=A", Kind.TEXT),
        ("BOOLEAN:0=NO,1=YES", Kind.CHAR),
        ("MULTIPLECHARVALUE:AB=A", Kind.MULTI_TEXT),
    ],
)
def test_a_type_is_widened_to_hold_its_values(work, definition, kind):
    loaded = work.load(quickfix(fields=define(f"5000:X:{definition}")))
    assert loaded.field("X").kind is kind
    assert loaded.warned_once("widened")


def test_char_is_text_in_fix_40_unless_its_values_are_characters(work):
    fields = define("1:Account:CHAR 54:Side:CHAR:1=B 167:Kind:CHAR:CS=S 18:ExecInst:CHAR:1=A")
    loaded = work.load(quickfix(fields=fields, root='major="4" minor="0"'))
    kinds = [loaded.field(name).kind for name in ("Account", "Side", "Kind", "ExecInst")]
    assert kinds == [Kind.TEXT, Kind.CHAR, Kind.TEXT, Kind.MULTI_CHAR]
    assert not loaded.warnings


@pytest.mark.parametrize(
    ("root", "versions"),
    [
        ('major="4" minor="2"', ("FIX.4.2", "")),
        ('type="fix" major="5" minor="0" servicepack="1"', ("FIXT.1.1", "8")),
        ('type="FIXT" major="1" minor="1"', ("FIXT.1.1", "")),
        ('major="2" minor="17"', ("", "")),
    ],
)
def test_the_version_comes_from_the_root_if_that_names_one(work, root, versions):
    model = work.load(quickfix(use("Text"), root=root)).model
    assert (model.begin_string, model.appl_ver_id) == versions


def test_a_fix_5_dictionary_without_a_header_gets_fixt11(work):
    loaded = work.load(quickfix(header="", root='major="5" minor="0" servicepack="2"'))
    assert loaded.model.transport_origin.stem == "FIXT11"
    assert member(loaded.model.header, 1128).field.name == "ApplVerID"
    assert {"Logon", "Order"} <= set(loaded.model.all_message_names)
    assert not loaded.warnings


def test_a_transport_is_matched_with_the_application_by_tag(work):
    transport = quickfix(
        header=HEADER + use("Desk Route"),
        fields=define("5001:Desk:STRING 5002:Route:STRING"),
        root='type="FIXT" major="1" minor="1"',
    )
    fields = define("5001:Unit:STRING 6002:Route:INT")
    application = quickfix(use("Route"), header="", fields=fields, root='major="5" minor="0"')
    loaded = work.load(application, transport=work.save(transport, "session.xml"))
    assert shape(loaded.model.header) == "8! 9! 35! 49! 56! 34! 52! 5001 5002 43 122"
    assert shape(loaded.body) == "6002"
