import re

import pytest

from fixgen._compiler.model import Kind
from generator.builders import SAMPLES, member, shape

SAMPLE = (SAMPLES / "orchestra.xml").read_text(encoding="utf-8")


@pytest.fixture
def sample(work):
    return work.load(SAMPLE)


def wires(field):
    return [value.wire for value in field.values]


def test_scenarios_of_one_message_merge_so_that_each_is_valid(sample):
    assert shape(sample.body) == "11! 55! 40! 44 453[448! 447 452!]"
    assert wires(member(sample.body, 40).field) == ["2", "1"]


def test_a_reference_to_a_scenario_takes_only_its_codes(sample):
    field = member(sample.message("Indication"), 40).field
    assert (wires(field), field.base_name) == (["2"], "OrdType")
    assert wires(sample.field("OrdType")) == ["1", "2", "3"]


def test_every_kind_of_presence_is_understood(sample):
    body = sample.message("Indication")
    assert shape(body) == "1 15 27 40 7001 95 96 7002 58"
    assert member(body, 1).ignored
    assert member(body, 15).constant == "EUR"


def test_a_union_names_the_other_values_and_widens_the_kind_where_it_must(sample):
    fields = [sample.field("IOIQty"), sample.field("PartyRole")]
    assert [(f.kind, f.union) for f in fields] == [
        (Kind.TEXT, "Qty"),
        (Kind.INT, "Reserved100Plus"),
    ]
    assert not any(field.open_values for field in fields)


def test_a_datatype_of_the_file_has_the_kind_of_its_base(sample):
    assert sample.field("Price").kind is Kind.DECIMAL


def test_length_id_is_trusted_only_if_it_names_a_length(sample):
    body = sample.message("Indication")
    assert (member(body, 96).length_tag, member(body, 7002).length_tag) == (95, 7001)


def test_the_synopsis_becomes_the_documentation(sample):
    assert sample.field("ClOrdID").doc == "The order's name, as the café gives it."


def test_what_is_not_enforced_gets_a_warning(sample):
    merged, rule = sample.warnings
    assert "scenarios of a message are merged" in merged
    assert "<rule> is not enforced" in rule


def as_2016(text):
    text = text.replace("  </fixr:components>\n  <fixr:groups>", "")
    text = text.replace("</fixr:groups>", "</fixr:components>").replace("2020/orchestra", "2016")
    return re.sub(r'>\s*<fixr:numInGroup id="453"/>', ' numInGroupId="453">', text)


def as_2024(text):
    text = text.replace('scenario="Limit"', 'scenarioId="2"')
    text = re.sub(r'type="(\w+CodeSet)"', r'codeSet="\1"', text).replace("2020/", "2024/")
    scenarios = '<fixr:scenarios><fixr:scenario id="2" name="Limit"/></fixr:scenarios>'
    return text.replace("<fixr:datatypes>", scenarios + "<fixr:datatypes>")


@pytest.mark.parametrize(
    "rewrite",
    [
        as_2016,
        as_2024,
        lambda text: text.replace("fixr:", "").replace("xmlns:fixr", "xmlns"),
        lambda text: text.replace("fixr", "ns2").replace('"required"', '"REQUIRED"'),
        lambda text: text.replace("StandardHeader", "Head").replace("StandardTrailer", "Tail"),
    ],
)
def test_other_schemas_prefixes_and_names_give_the_same_model(work, sample, rewrite):
    assert work.load(rewrite(SAMPLE)).model == sample.model


def test_a_file_without_messages_or_without_msg_types_says_so(work):
    [none] = work.errors(re.sub(r"<fixr:messages>.*</fixr:messages>", "", SAMPLE, flags=re.DOTALL))
    [untyped] = work.errors(re.sub(r'msgType="\w"', "", SAMPLE))
    assert "defines no messages" in none
    assert "no message has a MsgType" in untyped


def test_a_required_reference_to_an_unknown_id_is_an_error(work):
    [error] = work.errors(SAMPLE.replace('fieldRef id="55"', 'fieldRef id="5555"'))
    assert 'field with id "5555" is not defined' in error
