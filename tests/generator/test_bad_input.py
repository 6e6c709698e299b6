"""Files that are broken, too big, or only saved another way."""

import re

import pytest

from fixgen._compiler.loader import MAX_FILE_MIB
from generator.builders import component, define, fixgen, group, line_of, message, quickfix, use

CLEAN = '<?xml version="1.0" encoding="UTF-8"?>\n' + quickfix(
    use("ClOrdID! Side Nothing"), fields=define("54:Side:CHAR:1=CAFÉ,2=€URO")
)


def declared(encoding):
    return CLEAN.replace("UTF-8", encoding).encode(encoding)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        declared("windows-1252"),
        declared("iso-8859-15"),
        declared("utf-16"),
        declared("utf-16-be"),
        declared("utf-32"),
        CLEAN.encode("ascii", "xmlcharrefreplace"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace('"', "'"),
        "<!-- from the venue -->" + CLEAN,
        re.sub(r'(name|number|type|enum|required|msgtype)="(\w+)"', r'\1 = " \2 "', CLEAN),
        re.sub(r'(type|required)="[A-Z]+"', lambda m: m[0].lower(), CLEAN.replace('"D"', "'D'")),
    ],
    ids=range(14),
)
def test_a_file_saved_another_way_gives_the_same_model_lines_and_fingerprint(work, saved):
    clean, loaded = work.load(CLEAN), work.load(saved)
    assert loaded == clean
    assert loaded.model.origin == clean.model.origin
    assert f":{line_of(CLEAN, 'Nothing')}: warning" in loaded.warnings[0]


def test_utf_16_gives_the_same_fingerprint_in_any_script(work):
    text = CLEAN.replace("CAFÉ", "ПОКУПКА покупка")
    assert work.load(text.encode("utf-16")).model.origin == work.load(text).model.origin


def test_an_edit_changes_the_fingerprint(work):
    edited = CLEAN.replace('required="N"', 'required="Y"', 1)
    assert work.load(edited).model.origin != work.load(CLEAN).model.origin


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "not XML"),
        ("8=FIX.4.4|9=5|", 1, "not XML"),
        ("<fix>\n<header>\n</fix>", 3, "broken XML: start-end tags mismatch"),
        ("<fix>\n<header a=b/></fix>", 2, "broken XML"),
        ("<fix/>\n<fix/>", 2, "second root"),
        ("\n<html/>", 2, "the root element is <html>"),
        ('<fix major="&#xD800;"/>', 1, "is no character"),
        ("<fix/>", 1, "defines no messages"),
    ],
)
def test_a_file_that_is_no_dictionary_gives_line_and_cause(work, text, line, cause):
    [error] = work.errors(text)
    assert error.startswith(f"venue.xml:{line}: error: ")
    assert cause in error


def test_one_run_reports_every_error(work):
    text = quickfix(
        use("Missing!"),
        fields=define("0:Zero:INT x:Letter:INT 10000000:Huge:INT"),
        messages=message("Long", "ABCDEFGHI", ""),
    )
    assert len(work.errors(text)) == 5


def test_a_recursive_component_is_refused_with_its_cycle(work):
    cycle = component("A", use("Text @B")) + component("B", group("NoPartyIDs", use("PartyID @A")))
    [error] = work.errors(quickfix(use("@A"), components=cycle))
    assert "A -> B -> A" in error


def nested_groups(depth):
    return '<group name="NoPartyIDs" required="N">' * depth + use("Text") + "</group>" * depth


def chain(length):
    links = "".join(component(f"C{i}", use(f"@C{i + 1}")) for i in range(length))
    return quickfix(use("@C0"), components=links)


def exploding():
    counters = [f"N{i}" for i in range(10)]
    levels = "".join(
        component(f"C{level}", "".join(group(n, use(f"Text @C{level + 1}")) for n in counters))
        for level in range(12)
    )
    fields = define(" ".join(f"{5000 + i}:{name}:INT" for i, name in enumerate(counters)))
    return quickfix(use("@C0"), components=levels, fields=fields)


def wide():
    tags = range(5000, 9001)
    return quickfix(
        use(" ".join(f"F{tag}" for tag in tags)),
        fields=define(" ".join(f"{tag}:F{tag}:INT" for tag in tags)),
    )


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: quickfix(nested_groups(15)), "limit of 14"),
        (lambda: quickfix(nested_groups(50_000)), "limit of 50"),
        (lambda: chain(2000), "limit of 50"),
        (exploding, "expand past the limit"),
        (wide, "limit of 4000"),
        (lambda: "<fix>" + "<a/>" * 500_000 + "</fix>", "limit of 500000 elements"),
        (lambda: " " * (MAX_FILE_MIB << 20) + "<fix/>", "limit of 32 MiB"),
    ],
)
def test_input_past_a_limit_is_refused_by_name(work, make, limit):
    assert limit in work.errors(make())[0]


def test_entities_are_neither_expanded_nor_fetched(work):
    other = work.save("FROM_ANOTHER_FILE", "other.txt")
    doctype = f'<!DOCTYPE fix [<!ENTITY a SYSTEM "{other}"><!ENTITY b "&a;&a;">]>'
    loaded = work.load(doctype + quickfix(fields=define("54:Side:CHAR:1=&a;,2=&b;")))
    assert [value.name for value in loaded.field("Side").values] == ["&a;", "&b;"]


def test_text_from_the_file_stays_on_its_diagnostic_line(work):
    [warning] = work.load(quickfix('<field name="A&#10;&#27;[2J" required="N"/>')).warnings
    assert r"field A\n\x1b[2J is not defined" in warning


def test_check_exits_0_on_warnings_1_when_strict_and_2_on_wrong_usage(work):
    path = work.save(CLEAN)
    relaxed, strict = fixgen("check", path), fixgen("check", path, "--strict")
    assert (relaxed.exit_code, strict.exit_code, fixgen("check").exit_code) == (0, 1, 2)
    assert strict.stderr == relaxed.stderr.replace(": warning:", ": error:")


@pytest.mark.parametrize(
    ("name", "cause"), [("FIX45", "bundled names are"), ("no/such.xml", "cannot read the file")]
)
def test_a_missing_dictionary_is_named(name, cause):
    result = fixgen("check", name)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{name}:1: error: ")
    assert cause in result.stderr
