from operator import eq, ge, gt, le, lt, ne

import pytest

from generator.builders import component, define, fixgen, group, message, quickfix, use

PARTIES = group("NoPartyIDs", use("PartyID PartyRole PartySubID"))
QUOTE = message("Quote", "S", use("Symbol"))
OLD = quickfix(
    use("ClOrdID! Side! Price @Note") + PARTIES,
    fields=define("54:Side:CHAR:1=BUY,2=SELL 9000:Unused:INT"),
    components=component("Note", use("Text Symbol")),
    messages=QUOTE,
)


def diff(work, new, *options):
    return fixgen("diff", work.save(OLD, "old.xml"), work.save(new, "new.xml"), *options)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (use("Price"), use("Price Unused"), "compatible: Order(D): optional Unused(9000) added"),
        (use("Price"), use("Price Unused!"), "breaks code and wire: Order(D): required Unused"),
        (use("Price"), "", "breaks code and wire: Order(D): Price(44) removed"),
        (use("Side!"), use("Side"), "breaks code: Order(D): Side(54) is now optional"),
        (use("Text"), use("Text!"), "breaks wire: Order(D): Text(58) is now required with Symbol"),
        ("PartyRole", "Role", "breaks code: field PartyRole(452): renamed to Role"),
        ('number="44"', 'number="5044"', "breaks wire: field Price(44): tag became 5044"),
        ('"PRICE"', '"INT"', "breaks code and wire: field Price(44): type Price became int"),
        ('"PRICE"', '"AMT"', "compatible: field Price(44): type Price became Amt"),
        ('enum="2"', 'enum="3"', "breaks code and wire: field Side(54): value 2 (SELL) removed"),
        ('"SELL"', '"Sell"', "compatible: field Side(54): value 2 (SELL) renamed to Sell"),
        (define("9000:Unused:INT"), "", "compatible: field Unused(9000): removed (not in use)"),
        (use("PartyID PartyRole"), use("PartyRole PartyID"), "now starts with PartyRole(452)"),
        (use("PartyRole PartySubID"), use("PartySubID PartyRole"), "in another order"),
        (QUOTE, "", "breaks code and wire: Quote(S): message removed"),
        (QUOTE, QUOTE + message("Ping", "U1", ""), "compatible: Ping(U1): message added"),
        ('msgtype="S"', 'msgtype="U2"', "breaks wire: Quote(S): MsgType became U2"),
        ('minor="4"', 'minor="3"', "breaks wire: BeginString: FIX.4.4 became FIX.4.3"),
    ],
)
def test_a_change_is_named_and_marked_and_sets_the_exit_status(work, old, new, expected):
    result = diff(work, OLD.replace(old, new))
    assert expected in result.stdout
    assert result.exit_code == (0 if expected.startswith("compatible") else 1)


def test_moving_fields_in_the_body_or_out_of_a_component_is_no_change(work):
    result = diff(work, OLD.replace(use("Price @Note"), use("Symbol Text Price")))
    assert (result.exit_code, result.stdout) == (0, "no changes\n")


def test_only_the_selected_messages_count(work):
    without_quote = OLD.replace(QUOTE, "")
    assert diff(work, without_quote, "--messages", "Order").exit_code == 0
    assert "Quote(S): message removed" in diff(work, without_quote, "--messages", "Quote").stdout


def rule(when, demand='require = ["Price"]'):
    return f'[[message.Order.rule]]\nwhen = "{when}"\n{demand}\n'


BUYS, BOTH = rule("Side == ^BUY"), rule("Side in {^BUY, ^SELL}")
ADDED = '[message.Order]\nadd = ["Unused"]\n'


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", BUYS, "breaks wire: Order(D): rule added: Price(44) is required when Side(54) is Buy"),
        (BUYS, "", "compatible: Order(D): rule removed: Price(44)"),
        (BUYS, BOTH, "breaks wire: Order(D): rule changed"),
        (BOTH, BUYS, "compatible: Order(D): rule changed"),
        (BUYS, rule("Side == ^BUY and exists Text"), "compatible: Order(D): rule changed"),
        ("", ADDED + rule("Unused > 1"), "compatible: Order(D): rule added"),
        ("", ADDED + rule("!(Unused > 1)"), "breaks wire: Order(D): rule added"),
        (
            "",
            ADDED + rule("exists Text", 'forbid = ["Unused"]'),
            "compatible: Order(D): rule added",
        ),
        (rule("exists Side"), BUYS, "compatible: Order(D): rule changed"),
        (rule("not Side == ^BUY"), rule("not exists Side"), "compatible: Order(D): rule changed"),
        (rule("not exists Side"), rule("not Side == ^BUY"), "breaks wire: Order(D): rule changed"),
        ("", rule("exists CheckSum"), "breaks wire: Order(D): rule added"),
        ("", "field.CheckSum.max_length = 2", "breaks wire: Order(D)"),
        ("field.Price.max = 9", "field.Price.max = 10", "compatible: Order(D): rule changed"),
        (
            "field.Price.max = 9",
            "field.Price = { min = 1, max = 9 }",
            "breaks wire: Order(D): rule",
        ),
        ("field.PartyID.max_length = 9", "field.PartyID.max_length = 8", "breaks wire: Order(D)"),
    ],
)
def test_a_rule_breaks_the_wire_unless_all_that_was_valid_keeps_it(work, old, new, expected):
    overlays = "--old-overlay", work.save(old, "a.toml"), "--new-overlay", work.save(new, "b.toml")
    result = diff(work, OLD, *overlays)
    assert expected in result.stdout
    assert result.exit_code == (0 if expected.startswith("compatible") else 1)


RELATIONS = {"<": lt, "<=": le, ">": gt, ">=": ge, "==": eq, "!=": ne}


@pytest.mark.parametrize("old", RELATIONS)
@pytest.mark.parametrize("new", RELATIONS)
def test_a_comparison_that_only_narrows_is_compatible(work, old, new):
    demand = 'forbid = ["Text"]'
    before = work.save(rule(f"Price {old} 10", demand), "a.toml")
    for bound in (9, 10, 11):
        after = work.save(rule(f"Price {new} {bound}", demand), "b.toml")
        prices = (n / 2 for n in range(16, 25) if RELATIONS[new](n / 2, bound))
        breaks = not all(RELATIONS[old](price, 10) for price in prices)
        result = diff(work, OLD, "--old-overlay", before, "--new-overlay", after)
        assert result.exit_code == breaks, result.stdout
