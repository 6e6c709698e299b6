"""The language of conditions: what it reads, and how it refuses the rest."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fixgen._compiler.diagnostics import DictionaryError
from fixgen._compiler.rules import syntax
from fixgen._compiler.rules.syntax import (
    ConditionError,
    Literal,
    Name,
    Operation,
    Step,
    parse,
    written,
)
from fixgen._compiler.rules.words import in_words
from generator import random_rules
from generator.builders import Workspace

VENUE = random_rules.dictionary("E")
seeded = settings(max_examples=100, deadline=None, derandomize=True, database=None)


def overlay(when, demand='require = ["Text"]'):
    return f"[[message.OrderE.rule]]\n{demand}\nwhen = {json.dumps(when, ensure_ascii=False)}\n"


def stated(work, when):
    (rule,) = work.load(VENUE, overlay(when)).model.messages[1].rules
    return in_words(rule).removeprefix("Text(58) is required when ")


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ("OrdType in {^Limit, ^StopLimit}", "OrdType(40) is Limit(2) or StopLimit(4)"),
        (
            "OrdType == ^Market and exists Price",
            "OrdType(40) is Market(1) and Price(44) is present",
        ),
        ("in.OrdType ne '1' /* why */ // not", "OrdType(40) is other than Market(1)"),
        ("0100.50 < Price", "Price(44) is above 100.5"),
        ("Price between -1 and 2", "Price(44) is at least -1 and Price(44) is at most 2"),
        ("!exists Instrument || LocateReqd", "Instrument is absent or LocateReqd(114) is Y"),
        ("not Side == ^Buy", "it is not so that Side(54) is Buy(1)"),
        ("MinQty > OrderQty", "MinQty(110) is above OrderQty(38)"),
        ("ExecInst == 'G'", "ExecInst(18) includes G"),
        ("ExpireTime < #2025-01-31T12:00+02:00#", "ExpireTime(126) is before 20250131-10:00:00"),
        ("Parties[2].PartyRole == 3", "in entry 2 of NoPartyIDs(453), PartyRole(452) is 3"),
        ("exists Parties[PartyRole == 3]", "in some entry of NoPartyIDs(453), PartyRole(452) is 3"),
        (
            'exists Price or Symbol == "A\\"B" and exists Side',
            'Price(44) is present or (Symbol(55) is "A"B" and Side(54) is present)',
        ),
    ],
)
def test_a_condition_is_read_as_score_means_it(work, when, words):
    assert stated(work, when) == words


@pytest.mark.parametrize(
    ("when", "error"),
    [
        ("OrdTyp == ^Limit", "there is no field or component OrdTyp (did you mean OrdType?)"),
        ("OrdType == ^Limt", "OrdType(40) has no code ^Limt (did you mean LIMIT?)"),
        ("OrdType == Limit", "write ^Limit for the code"),
        ("OrdType == '9'", 'OrdType(40) has no value "9"'),
        ("OrdType = '1'", "write == to compare"),
        ("OrdType ==", "ends too soon"),
        ('Price == "5"', "Price(44) is of type Price, and cannot be compared with '5'"),
        ("Symbol == 5", "Symbol(55) is of type String, and cannot be compared with 5"),
        ('Symbol > "AB"', "has no order for >"),
        ("Price < ExpireTime", "so they cannot be compared"),
        ("ExpireTime > #2025-13-01#", "needs a value such as #2025-01-31T16:30:00Z#"),
        ("Price", "write exists Price"),
        ("1 == 1", "does not test a field"),
        ("PartyRole == 1", "OrderE has no PartyRole at that level (did you mean NoPartyIDs.Party"),
        ("Parties[0].PartyRole == 1", "entries are numbered from 1"),
        ("Price[1].PartyRole == 1", "Price is not a group"),
        ("Instrument == 1", "Instrument is a component"),
        (" ", "the condition is empty"),
    ],
)
def test_a_wrong_condition_is_an_error_at_its_line(work, when, error):
    (found,) = work.errors(VENUE, overlay("exists Side") + overlay(when))
    assert found.startswith("overlay.toml:6: error: ") and error in found


@pytest.mark.parametrize(
    "when", ["$Market.Open == 1", "out.Price > 0", "Price * OrderQty > 5", "ExpireTime > #P1D#"]
)
def test_a_rule_that_needs_more_than_comparisons_draws_a_warning(work, when):
    loaded = work.load(VENUE, overlay(when))
    assert loaded.warned_once("overlay.toml:3: warning: the rule is not enforced")
    assert loaded.model.messages[1].rules == ()


@pytest.mark.parametrize(
    ("when", "limit"),
    [
        ("(" * 2000 + "exists Price" + ")" * 2000, "nested past the limit of 32"),
        ("!" * 4000 + "exists Price", "nested past the limit of 32"),
        ("Price > " + "-" * 4000 + "1", "nested past the limit of 32"),
        ("exists " + "Parties[" * 400 + "1" + "]" * 400, "nested past the limit of 32"),
        ("exists " + "Instrument." * 300 + "Symbol", "nested past the limit of 32"),
        ("(" * 500_000, "limit of 4096 characters"),
        (" or ".join(["exists Price"] * 50_000), "limit of 4096 characters"),
        ("Price > " + "9" * 4000, "no number of up to 40 digits"),
    ],
    ids=range(8),
)
def test_a_deep_or_huge_condition_is_refused_with_the_limit(work, when, limit):
    (found,) = work.errors(VENUE, overlay(when))
    assert limit in found and len(found) < 500


def test_rules_that_multiply_are_refused_with_the_limit(work):
    when = " or ".join(f"Price == {n}" for n in range(250))
    rules = f'[[header.rule]]\nwhen = "{when}"\nrequire = ["SendingTime"]\n' * 20
    venue = random_rules.dictionary([f"U{n}" for n in range(40)])
    assert "expand past the limit" in work.errors(venue, rules)[0]


field_names = st.sampled_from([*random_rules.TAGS, "Parties", "Instrument", "MsgType", "Other"])
literals = st.one_of(
    st.from_regex(r"-?[0-9]{1,3}(\.[0-9]{1,3})?", fullmatch=True).map(
        lambda t: Literal("number", t)
    ),
    st.text(st.characters(min_codepoint=32, codec="utf-8"), max_size=3).map(
        lambda text: Literal("text", text)
    ),
    st.sampled_from(
        [Literal("code", "Limit"), Literal("time", "2025-01-31T10:00Z"), Literal("truth", "true")]
    ),
)


def grown(nodes):
    steps = st.builds(Step, field_names, st.none() | nodes)
    names = st.builds(Name, st.lists(steps, min_size=1, max_size=2).map(tuple))
    relations = st.sampled_from([*random_rules.RELATIONS])
    return st.one_of(
        st.builds(Operation, relations, st.tuples(names, literals | names)),
        st.builds(Operation, st.just("in"), st.tuples(names, literals, nodes)),
        st.builds(Operation, st.just("exists"), st.tuples(names)),
        st.builds(Operation, st.just("not"), st.tuples(nodes)),
        st.builds(Operation, st.sampled_from(["and", "or"]), st.tuples(nodes, nodes)),
    )


trees = st.recursive(literals | field_names.map(lambda n: Name((Step(n),))), grown, max_leaves=5)
keywords = ["==", "^Limit", "/*", "//", "in", "and", "or", "not", "exists", "between"]
tokens = field_names | st.sampled_from([*"()[]{},.!<-+^#'\"\\$1", *keywords])


@seeded
@given(trees)
def test_what_is_written_is_read_back(tree):
    assert parse(written(tree)) == tree


@seeded
@given(st.text(max_size=30) | st.lists(tokens, max_size=12).map(" ".join))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(ConditionError):
        tree = parse(text)
        assert parse(written(tree)) == tree


@seeded
@given(trees, st.sampled_from(["Text", "NoPartyIDs.PartyRole"]))
def test_any_condition_gives_a_rule_or_says_why_not(tmp_path_factory, tree, target):
    work = Workspace(tmp_path_factory.getbasetemp())
    try:
        rules = (
            work.load(VENUE, overlay(written(tree), f'forbid = "{target}"')).model.messages[1].rules
        )
    except DictionaryError as error:
        assert "overlay.toml:3: error: " in str(error)
    else:
        assert all(" is not allowed" in in_words(rule) for rule in rules)


def test_a_condition_may_be_as_deep_as_the_limit(work):
    depth = syntax.MAX_DEPTH - 1
    assert stated(work, "(" * depth + "exists Price" + ")" * depth) == "Price(44) is present"
