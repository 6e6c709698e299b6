import pytest

from fixgen._compiler.loader import locate
from fixgen._compiler.model import Kind
from generator.builders import ROOT, component, define, group, member, message, quickfix, shape, use

VENUE = quickfix(
    use("ClOrdID! @Instrument Side!") + group("NoPartyIDs", use("PartyID PartyRole")),
    components=component("Instrument", use("Symbol! Price")),
    messages=message("Quote", "S", use("@Instrument! Text")),
    fields=define("54:Side:CHAR:1=BUY,2=SELL"),
)
ORDER = "11! 55 44 54! 453[448! 452]"
QUOTE = "55! 44 58"


@pytest.mark.parametrize(
    ("overlay", "order", "quote"),
    [
        ("", ORDER, QUOTE),
        ('[message.Order]\ndrop = ["Price", "NoPartyIDs"]', "11! 55 54!", QUOTE),
        ('[message.D]\ndrop = ["Instrument", 54]', "11! 453[448! 452]", QUOTE),
        ('[message.Order]\nrequire = ["Price"]', "11! 55! 44! 54! 453[448! 452]", QUOTE),
        ('[message.Quote]\nrelax = ["Symbol"]', ORDER, "55 44 58"),
        (
            '[message.Order]\nadd = ["NoPartyIDs.Text"]\nrequire = ["NoPartyIDs.PartyRole"]',
            "11! 55 44 54! 453[448! 452! 58]",
            QUOTE,
        ),
        (
            '[message.Order.groups]\nNoPartyIDs = ["PartyRole", "PartyID"]\n'
            '"NoPartyIDs.NoPartySubIDs" = ["PartySubID"]',
            "11! 55 44 54! 453[452! 448 802[523!]]",
            QUOTE,
        ),
        (
            '[message.Order]\nadd = ["NoPartyIDs.Text"]\norder.NoPartyIDs = ["PartyRole", "Text"]',
            "11! 55 44 54! 453[452! 448 58]",
            QUOTE,
        ),
        ("[field.Price]\ndrop = true", "11! 55 54! 453[448! 452]", "55! 58"),
        (
            '[field.Desk]\ntag = 5001\ntype = "String"\n[component.Instrument]\nadd = ["Desk"]',
            "11! 55 44 5001 54! 453[448! 452]",
            "55! 44 5001 58",
        ),
    ],
)
def test_an_overlay_changes_the_layouts_that_it_names_and_no_others(work, overlay, order, quote):
    loaded = work.load(VENUE, overlay)
    assert (shape(loaded.body), shape(loaded.message("Quote"))) == (order, quote)
    assert not loaded.warnings


def test_an_order_reaches_into_components_and_must_name_members(work):
    venue = quickfix(
        group("NoPartyIDs", use("PartyID @Instrument! PartyRole")),
        components=component("Instrument", use("Symbol! Price")),
    )
    overlay = '[message.Order]\norder.NoPartyIDs = ["PartyID", "Price", "Symbol"]'
    assert shape(work.load(venue, overlay).body) == "453[448! 44 452 55!]"
    assert work.errors(venue, overlay.replace("Price", "Text")) == [
        "overlay.toml:2: error: Order: Text is not in NoPartyIDs, or is listed twice"
    ]


def test_descriptions_reach_the_model(work):
    loaded = work.load(
        VENUE,
        'description = "All"\n[field.Side]\ndescription = "Field"\ndescriptions.2 = "Value"\n'
        '[message.Order]\ndescription = "Message"\ndescriptions.Symbol = "Here"',
    )
    side = loaded.field("Side")
    assert (loaded.model.doc, side.doc, side.values[1].doc) == ("All", "Field", "Value")
    assert (loaded.model.messages[0].doc, member(loaded.body, 55).doc) == ("Message", "Here")
    assert not member(loaded.message("Quote"), 55).doc


def test_fields_are_retyped_and_their_values_changed(work):
    loaded = work.load(
        VENUE,
        '[field.Price]\ntype = "string"\n'
        '[field.54]\nvalues = { Z = "Swap", 1 = "Bid" }\ndrop_values = ["2"]\nopen = true',
    )
    side = member(loaded.body, 54).field
    assert member(loaded.body, 44).field.kind is Kind.TEXT
    assert [(value.wire, value.name) for value in side.values] == [("1", "Bid"), ("Z", "Swap")]
    assert side.open_values


def test_messages_and_header_fields_can_be_added(work):
    loaded = work.load(
        VENUE,
        '[header]\nadd = ["PartySubID"]\n[message.Ping]\nmsg_type = "U1"\nadd = ["Text"]\n'
        'require = ["Text"]',
    )
    assert shape(loaded.message("Ping")) == "58!"
    assert " 523 " in shape(loaded.model.header)


def test_a_data_field_can_be_given_its_length(work):
    text = quickfix(use("Bytes Text Blob"), fields=define("7001:Bytes:INT 7005:Blob:DATA"))
    assert member(work.load(text, '[field.Blob]\nlength = "Bytes"').body, 7005).length_tag == 7001


def test_the_command_line_selection_replaces_that_of_the_overlay(work):
    overlay = 'messages = ["Quote"]'
    assert [m.name for m in work.load(VENUE, overlay).model.messages] == ["Quote"]
    assert [m.name for m in work.load(VENUE, overlay, messages=["D"]).model.messages] == ["Order"]


def test_begin_string_replaces_a_product_version(work):
    loaded = work.load(quickfix(root='major="2" minor="17"'), 'begin_string = "FIX.4.2"')
    assert (loaded.model.begin_string, loaded.warnings) == ("FIX.4.2", [])


@pytest.mark.parametrize(
    "overlay",
    [
        '[field.Symbl]\ntag = 5055\ntype = "String"',
        "[field.Symbl]\ndrop = true",
        '[message.Order]\ndrop = ["Symbl"]',
        '[message.Order]\nrelax = ["Symbl"]',
    ],
)
def test_an_overlay_repairs_a_required_reference_to_nothing(work, overlay):
    assert shape(work.load(quickfix(use("Text Symbl!")), overlay).body).startswith("58")


def test_an_overlay_chooses_between_two_tags_of_one_name(work):
    text = quickfix(use("Symbol"), fields=define("5055:Symbol:STRING"))
    assert shape(work.load(text, "[field.Symbol]\ntag = 5055").body) == "5055"


@pytest.mark.parametrize(
    ("overlay", "line", "cause"),
    [
        ('messages = [\n"Order",\n"Qoute"]', 3, "cannot select Qoute"),
        ("messages = []", 1, "at least one"),
        ('\nbegin_string = "FIX.9"', 2, "is none of"),
        ("\n[mesage.Order]", 2, "did you mean message?"),
        ("# Order\n[message.Ordr]", 2, "did you mean Order?"),
        ('[message.Order]\nrelax = ["Side"]\ndrop = [\n  "Text",\n]', 4, "no Text at that level"),
        ('[message.Order]\ndrop = ["PartyID"]', 2, "did you mean NoPartyIDs.PartyID?"),
        ('[message.Order]\nadd = ["Price"]', 2, "already there"),
        ('[message.Order]\nadd = ["Side.Text"]', 2, "not a group"),
        ('[message.Order]\nadd = "Text"', 2, "must be a list"),
        ('[message.New]\nmsg_type = "S"', 2, "already Quote"),
        ('[component.Instr]\nadd = ["Text"]', 1, "no component Instr"),
        ('[field.Prise]\ntype = "String"', 1, "did you mean Price?"),
        ("[field.Prise]\ndrop = true", 1, "no field Prise to drop"),
        ('[field.Price]\ntype = "Strng"', 2, "did you mean String?"),
        ('[field.Side]\ndrop_values = ["9"]', 2, 'no value "9"'),
        ('[field]\nSide = { open = true }\nNew = { tag = 55, type = "int" }', 3, "already Symbol"),
        ("[field.Side]\nopen = yes", 2, "broken TOML"),
        ("[field.Side]\nopen\xa0= true", 2, "U+00A0 NO-BREAK SPACE"),
        ("[field.Side]\ntype = \u201cchar\u201d", 2, "U+201C LEFT DOUBLE QUOTATION MARK"),
        ('[field.Mine]\ntag = "9001"\ntype = "int"', 2, "tag must be a number"),
    ],
)
def test_a_line_that_matches_nothing_or_is_wrong_is_an_error_at_that_line(
    work, overlay, line, cause
):
    [error] = work.errors(VENUE, overlay)
    assert error.startswith(f"overlay.toml:{line}: error: ")
    assert cause in error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_overlay_may_be_saved_by_a_windows_editor(work, encoding):
    overlay = '# café\r\n[message.Quote]\r\ndrop = ["Text"]\r\n'.encode(encoding)
    assert shape(work.load(VENUE, overlay).message("Quote")) == "55! 44"


def test_the_overlay_in_the_manual_applies_to_fix_44(work):
    manual = (ROOT / "docs/dictionaries.md").read_text(encoding="utf-8")
    overlay = manual.partition("```toml\n")[2].partition("```")[0]
    loaded = work.load(locate("FIX44").read_bytes(), overlay)
    assert shape(loaded.message("DeskStatus")) == "5900[5901! 58]"
    assert member(loaded.message("NewOrderSingle"), 1).required


@pytest.mark.parametrize("counter", ["NoPartySubIDs", "802"])
def test_a_counter_among_a_groups_members_stands_for_its_group(work, counter):
    text = quickfix(group("NoPartyIDs", use("PartyID") + group("NoPartySubIDs", use("PartySubID"))))
    overlay = f'[message.Order]\ngroups.NoPartyIDs = ["PartyID", "Text", "{counter}"]'
    assert shape(work.load(text, overlay).body) == "453[448! 58 802[523!]]"
