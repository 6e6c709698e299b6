"""Whatever the input, the result is a sound model or located errors."""

import json
import os
import re

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fixgen._compiler.diagnostics import DictionaryError
from fixgen._compiler.emit import emit
from fixgen._compiler.loader import load
from fixgen._compiler.model import Kind
from generator.builders import SAMPLES, component, define, fixgen, group, message, quickfix, use

# FIXGEN_EXAMPLES=100000 makes a long, random run.
seeded = settings(
    max_examples=int(os.environ.get("FIXGEN_EXAMPLES", "100")),
    derandomize="FIXGEN_EXAMPLES" not in os.environ,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

FIELDS = ["Text", "Symbol", "PartyID", "NoPartyIDs", "SendingTime", "CheckSum", "A", "ALen", "B"]
ORCHESTRA = (SAMPLES / "orchestra.xml").read_text(encoding="utf-8")
VENUE = quickfix(
    use("Text! @C0 A") + group("NoPartyIDs", use("PartyID @C1")),
    components=component("C0", use("Symbol! ALen")) + component("C1", use("Price")),
    fields=define("5001:A:DATA 5000:ALen:LENGTH 5002:B:CHAR:1=X"),
)

marks = st.sampled_from(["", "", "!"])
fields = st.sampled_from(FIELDS)


def members(components):
    names = st.sampled_from([*FIELDS, *(f"@{name}" for name in components)])
    return st.recursive(
        st.builds(lambda name, mark: use(name + mark), names, marks),
        lambda inner: st.one_of(
            st.lists(inner, max_size=5).map("".join),
            st.builds(lambda name, mark, entry: group(name + mark, entry), fields, marks, inner),
        ),
        max_leaves=12,
    )


types = st.sampled_from(["DATA", "LENGTH", "INT", "CHAR", "BOOLEAN", "PRICE", "DATE", "ODD"])
values = st.sampled_from(["", "", ":1=X,2=X", ":-1=N,Y=Y", ":AB=,=E", ":1.5=H"])
definitions = st.builds(lambda type_name, listed: type_name + listed, types, values)
dictionaries = st.builds(
    lambda body, other, header, c0, c1, a, a_len, b: quickfix(
        body,
        header=header,
        messages=message("Other", "E", other),
        components=component("C0", c0) + component("C1", c1),
        fields=define(f"5001:A:{a} 5000:ALen:{a_len} 5002:B:{b}"),
    ),
    *[members(["C0", "C1"])] * 3,
    members(["C1"]),
    members([]),
    *[definitions] * 3,
)

paths = st.lists(st.sampled_from([*FIELDS, "C0", "C1", "58", ""]), min_size=1, max_size=2).map(
    ".".join
)
path_lists = st.lists(paths, max_size=2)
anything = st.one_of(st.booleans(), st.integers(-1, 6000), types, paths, path_lists)
owners = st.sampled_from(["message.Order", "component.C0", "component.C1", "header", "trailer"])
overlay_lines = st.one_of(
    st.tuples(owners, st.sampled_from(["add", "drop", "require", "relax"]), path_lists),
    st.tuples(owners, fields.map("groups.{}".format), path_lists),
    st.tuples(
        fields.map("field.{}".format),
        st.sampled_from(["tag", "type", "values.1", "drop_values", "open", "length", "drop"]),
        anything,
    ),
    st.tuples(owners, st.sampled_from(["add", "groups", "msg_type", "new"]), anything),
)


def assert_sound_scope(scope, *, is_entry=False):
    tags = [member.field.tag for member in scope.members]
    assert len(set(tags)) == len(tags)
    assert not is_entry or scope.members[0].required
    for index, member in enumerate(scope.members):
        if member.entry:
            assert member.field.kind is Kind.UNSIGNED
            assert_sound_scope(member.entry, is_entry=True)
        if member.length_tag:
            assert member.field.kind is Kind.DATA
            assert member.length_tag in tags[:index]
    for condition in scope.conditions:
        assert condition.present | condition.required <= set(tags)
    return tags


def sound_model(work, content, overlay=None):
    """The model, having checked its invariants; or None, having checked the errors."""
    try:
        model = work.load(content, overlay).model
    except DictionaryError as error:
        for line in str(error).split("\n"):
            assert re.match(r".+\.(xml|toml):\d+: (error|warning): .", line)
        return None
    header, trailer = assert_sound_scope(model.header), assert_sound_scope(model.trailer)
    assert (header[:3], trailer[-1]) == ([8, 9, 35], 10)
    assert {49, 56, 34, 52, 43, 122} <= set(header)
    for body in (defined.body for defined in model.messages):
        tags = header + assert_sound_scope(body) + trailer
        assert len(set(tags)) == len(tags)
    assert len({field.name for field in model.fields}) == len(model.fields)
    assert "all.hpp" in emit(model, "venue")
    return model


@seeded
@given(dictionaries)
def test_any_layout_resolves_soundly_and_survives_conversion(work, text):
    if model := sound_model(work, text):
        converted = work.folder / "converted.xml"
        assert fixgen("convert", work.folder / "venue.xml", "-o", converted).exit_code == 0
        assert load(converted) == model


@seeded
@given(st.sampled_from([VENUE, ORCHESTRA]), st.data())
def test_any_attribute_may_hold_anything(work, text, data):
    parts = text.split('"')
    for index in data.draw(st.lists(st.sampled_from(range(1, len(parts), 2)), max_size=6)):
        parts[index] = data.draw(st.one_of(st.sampled_from(parts[1::2]), st.text(max_size=6)))
    sound_model(work, '"'.join(parts))


@seeded
@given(st.sampled_from([VENUE, ORCHESTRA]), st.data())
def test_any_bytes_may_be_damaged(work, text, data):
    content = bytearray(text.encode())
    start = data.draw(st.integers(0, len(content)))
    content[start : start + data.draw(st.integers(0, 200))] = data.draw(st.binary(max_size=8))
    sound_model(work, bytes(content))


@seeded
@given(st.lists(overlay_lines, max_size=4))
def test_any_overlay_applies_soundly_or_is_refused(work, lines):
    overlay = "".join(f"{table}.{key} = {json.dumps(value)}\n" for table, key, value in lines)
    sound_model(work, VENUE, overlay)
