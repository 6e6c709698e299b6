"""Rules in overlays and in Orchestra files, and what is generated and converted from them."""

import pytest

from fixgen._compiler.emit import emit
from fixgen._compiler.rules.words import in_words
from generator import random_rules
from generator.builders import SAMPLES, fixgen, line_of, shape

VENUE = random_rules.dictionary("EF")
ORCHESTRA = (SAMPLES / "rules.xml").read_text()
REQUEST = "[rules]\norchestra = true\n"


def words(loaded):
    return {m.name: [in_words(rule) for rule in m.rules] for m in loaded.model.messages if m.rules}


def test_a_limit_on_a_field_holds_wherever_the_field_is(work):
    overlay = "[field.PartyID]\nmax_length = 8\n[field.Price]\nmin = 1e-4\nmax = 10_000\n"
    rules = [
        "Price(44) must be from 0.0001 to 10000",
        "In each entry of NoPartyIDs(453), PartyID(448) must have at most 8 characters",
    ]
    assert words(work.load(VENUE, overlay)) == {"OrderE": rules, "OrderF": rules}


def test_a_narrower_scope_replaces_the_bound_of_a_wider(work):
    overlay = """
        [field.Price]
        min = 0
        max = 100
        [[message.OrderE.rule]]
        max.Price = 500
        [[message.OrderF.rule]]
        when = "Side == ^Cross"
        min.Price = -5
    """
    assert words(work.load(VENUE, overlay)) == {
        "OrderE": ["Price(44) must be from 0 to 500"],
        "OrderF": [
            "Price(44) must be at least 0 when it is not so that Side(54) is Cross(A)",
            "Price(44) must be at most 100",
            "Price(44) must be at least -5 when Side(54) is Cross(A)",
        ],
    }


def test_a_message_rule_reaches_into_components_and_the_header_of_that_message_only(work):
    overlay = """
        [[message.OrderE.rule]]
        when = "exists Price"
        require = ["Currency", "PossDupFlag"]
        forbid = ["Parties"]
    """
    header = VENUE.replace("</header>", '<field name="PossDupFlag" required="N"/></header>')
    header = header.replace(
        "<fields>", '<fields><field number="43" name="PossDupFlag" type="BOOLEAN"/>'
    )
    assert words(work.load(header, overlay)) == {
        "OrderE": [
            "PossDupFlag(43) is required when Price(44) is present",
            "Currency(15) is required when Price(44) is present",
            "NoPartyIDs(453) is not allowed when Price(44) is present",
        ]
    }


def test_a_component_rule_requires_nothing_while_the_component_is_absent(work):
    overlay = '[[component.Instrument.rule]]\nwhen = "exists Price"\nrequire = ["Currency"]\n'
    assert words(work.load(VENUE, overlay))["OrderF"] == [
        "Currency(15) is required when Instrument is present and Price(44) is present"
    ]


def test_only_leaves_a_message_the_listed_and_the_required_members(work):
    loaded = work.load(
        VENUE, '[message.OrderE]\nonly = ["Price", "Symbol", "NoPartyIDs.PartyRole"]'
    )
    assert shape(loaded.message("OrderE")) == "11! 55 40! 453[448! 452] 44"
    assert loaded.message("OrderF") == work.load(VENUE).message("OrderF")


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ('require = ["Pryce"]', "there is no Pryce at that level (did you mean Price?)"),
        ('require = ["PartyRole"]', "did you mean NoPartyIDs.PartyRole?"),
        ("require = []", "the list of require is empty"),
        ('forbid = ["OrdType"]', "OrdType is required, and cannot be forbidden"),
        ('one_of = ["Price", "NoPartyIDs.PartyRole"]', "members of one level"),
        ("min.Symbol = 1", "only numbers, dates and times have a range"),
        ("min.Price = nan", "no number"),
        ("min.Price = true", "Price must be a number, a date or a time"),
        ("max_length.Text = -1", "a length is a whole number"),
        ("max.Price = 1\nmin.Price = 2", "no range of Price is within its limits"),
        ("max.Instrument = 1", "Instrument is a component"),
        ('values.Side = ["^Bye"]', "Side(54) has no code ^Bye"),
        ('values.Side = ["7"]', 'Side(54) has no value "7"'),
        ('requires = ["Price"]\nforbid = ["Text"]', "unknown key requires"),
    ],
)
def test_a_wrong_demand_is_an_error_at_its_line(work, line, error):
    first = '[[message.OrderE.rule]]\nwhen = """exists Side\n"""\nrequire = ["Price"]\n'
    overlay = f"{first}[[message.OrderE.rule]]\n{line}\n"
    (found,) = work.errors(VENUE, overlay)
    assert found.startswith(f"overlay.toml:{7 if 'min.Price = 2' in line else 6}: ")
    assert error in found


def test_a_rule_is_a_list_of_tables_in_either_spelling(work):
    assert "[[message.OrderE.rule]]" in work.errors(VENUE, "[message.OrderE.rule]\nmax.Price=1")[0]
    inline = '[message.OrderE]\nrule = [\n{require = ["Text"]},\n{require = ["Tekst"]},\n]'
    assert work.errors(VENUE, inline)[0].startswith("overlay.toml:4: ")


def test_the_rules_of_an_orchestra_file_only_warn_unless_they_are_asked_for(work):
    loaded = work.load(ORCHESTRA)
    assert words(loaded) == {}
    assert loaded.warnings and all("set orchestra = true" in line for line in loaded.warnings)
    assert words(work.load(ORCHESTRA, "[field.Price]\nmax = 9")) == {
        "Order": ["Price(44) must be at most 9"]
    }


def test_each_kind_of_orchestra_rule_is_enforced_on_request(work):
    loaded = work.load(ORCHESTRA, REQUEST)
    assert loaded.warnings == []
    source = "SecurityIDSource(22) is required when SecurityID(48) is present"
    only_one = "CashOrderQty(152) is not allowed when OrderQty(38) is present"
    assert words(loaded) == {
        "Order": [
            "ClOrdID(11) must have from 2 to 12 characters",
            "Symbol(55) is required when Instrument is present and OrdType(40) is Market(1)",
            source,
            "OrderQty(38) is required when CashOrderQty(152) is absent",
            "OrderQty(38) must be at least 1",
            only_one,
            "Price(44) is required when OrdType(40) is Limit(2)",
            "Price(44) must be at least 0.01 when OrdType(40) is Limit(2)",
            'Currency(15) must be "EUR" when CashOrderQty(152) is present',
            "Currency(15) must have exactly 3 characters",
            "NoPartyIDs(453) is required when OrderQty(38) is above 1000",
            "NoPartyIDs(453) must be at most 4",
            "In each entry of NoPartyIDs(453), PartyRole(452) is not allowed when PartyID(448) is "
            '"SELF"',
        ],
        "Cancel": [source, "OrderQty(38) must be at least 1", only_one],
    }


def test_an_orchestra_rule_that_needs_outside_state_still_warns(work):
    text = ORCHESTRA.replace("OrderQty &gt; 1000", "OrderQty &gt; $Limits.Size")
    assert work.load(text, REQUEST).warned_once("$Limits is outside the message")
    text = ORCHESTRA.replace("<fixr:when>exists Sec", "<fixr:unique/><fixr:when>exists Sec")
    assert work.load(text, REQUEST).warned_once("<unique> is not enforced")


def test_a_wrong_orchestra_rule_is_an_error_only_once_it_is_asked_for(work):
    text = ORCHESTRA.replace("^Limit", "^Stop")
    work.load(text)
    assert fixgen("doc", work.save(text), "-o", work.folder / "venue.html").exit_code == 0
    line = line_of(text, "^Stop")
    assert work.errors(text, REQUEST) == [f"venue.xml:{line}: error: OrdType(40) has no code ^Stop"]


def test_a_rule_of_one_scenario_does_not_bind_the_others(work):
    start, end = (
        ORCHESTRA.index('    <fixr:message id="1"'),
        ORCHESTRA.index('    <fixr:message id="2"'),
    )
    other = ORCHESTRA[start:end].replace('"D"', '"D" scenario="Other"').replace('"12"', '"15"')
    loaded = work.load(ORCHESTRA[:end] + other + ORCHESTRA[end:], REQUEST)
    assert "Price(44) is required when OrdType(40) is Limit(2)" in words(loaded)["Order"]
    assert not any("12 characters" in rule for rule in words(loaded)["Order"])
    assert any("where scenarios differ" in warning for warning in loaded.warnings)


def test_orchestra_keeps_its_rules_when_converted_and_quickfix_warns(work):
    path = work.save(ORCHESTRA, "source.xml")
    again = fixgen("convert", path, "--to=orchestra").stdout
    assert {k: set(v) for k, v in words(work.load(again, REQUEST)).items()} == {
        k: set(v) for k, v in words(work.load(ORCHESTRA, REQUEST)).items()
    }
    warning = f"source.xml:{line_of(ORCHESTRA, 'implMinLength')}: warning: QuickFIX's format cannot"
    warnings = fixgen("convert", path, "--to=quickfix").stderr
    assert warning in warnings
    assert "rule on Price; it is left out" in warnings


def test_a_component_keeps_its_meaning_in_a_condition_when_an_overlay_has_copied_it(work):
    overlay = """
        [message.OrderE]
        drop = ["Currency"]
        [[message.OrderF.rule]]
        when = "exists Instrument and Parties[PartyRole == 1].PartyID == 'A'"
        require = ["Symbol", "NoPartyIDs"]
        max.Parties = 2
    """
    before = work.load(VENUE, overlay).model.messages[2].rules
    options = ("--overlay", work.folder / "overlay.toml")
    published = fixgen("convert", work.folder / "venue.xml", *options).stdout
    assert len(before) == 3
    assert set(work.load(published, REQUEST).model.messages[2].rules) == set(before)


def test_comments_state_the_rules_and_text_stays_text(work):
    overlay = """
        [[message.OrderE.rule]]
        when = 'Text == "*/ ??/ \\\\"'
        require = ["Price", "NoPartyIDs.PartyRole"]
    """
    files = emit(work.load(VENUE, overlay).model, "venue")
    assert '/// Price(44) is required when Text(58) is "*/ ?/ \\".\n' in files["OrderE.hpp"]
    assert "is required" not in files["OrderF.hpp"]
    assert r'Text(58) is \"*/ \?\?/ \\\""' in files["tables/messages.cpp"]
    (parties,) = (text for name, text in files.items() if name.startswith("detail/PartyIDs_"))
    assert "PartyRole(452) is required when" in parties and "This holds in OrderE." in parties
    assert files.keys() == emit(work.load(VENUE).model, "venue").keys()
