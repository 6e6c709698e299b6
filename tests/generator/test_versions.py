"""Every message of every bundled version, through one program that links them all."""

import json
import random
import re
from dataclasses import replace

import pytest

from fixgen._compiler.loader import BUNDLED, load, locate
from generator.builders import SHARED
from generator.instances import answers, assert_all_survive, fields_of, frame
from generator.toolchain import BIN
from store.support import fixgen

QUICK = ("FIX40", "FIX42", "FIX44", "FIXT11")


@pytest.mark.parametrize(
    "name", [n if n in QUICK else pytest.param(n, marks=pytest.mark.slow) for n in BUNDLED]
)
def test_every_message_survives_decoding_and_encoding(name):
    assert_all_survive(load(name), [BIN / "recode", name.lower()])


def mutations(fields, rng, tags, kept):
    """The fields with one change, in each of several ways. Tags in `kept` keep their values."""
    for _ in range(3):
        at = rng.randrange(len(fields))
        before, (tag, text), after = fields[:at], fields[at], fields[at + 1 :]
        yield before + after
        yield [*before, (tag, text), (tag, text), *after]
        yield [*before, *after[:1], (tag, text), *after[1:]]
        yield [*before, *after, (tag, text)]
        for other in (rng.choice(tags), 4999, 99999):
            yield [*before, (other, "1"), (tag, text), *after]
        if tag not in kept:  # QuickFIX aborts on some wrong lengths
            for wrong in ("", "~", "-1", "0", "3", "1.5", text + "x", text[:-1] + "9"):
                yield [*before, (tag, wrong), *after]


def data_pairs(scope):
    for member in scope.members:
        if member.length_tag:
            yield member.length_tag, member.field.tag
        elif member.entry:
            yield from data_pairs(member.entry)


def as_quickfix_reads_it(model):
    """The model and the tags to leave out, given the differences in docs/dictionaries.md."""
    scopes = (model.header, model.trailer, *(message.body for message in model.messages))
    pairs = {pair for scope in scopes for pair in data_pairs(scope)} - {(93, 89)}
    left_out = {tag for length, data in pairs if length != data - 1 for tag in (length, data)}
    if model.appl_ver_id:
        header = [
            replace(m, constant=model.appl_ver_id) if m.field.name == "ApplVerID" else m
            for m in model.header.members
        ]
        messages = [message for message in model.messages if message.msg_type != "n"]
        model = replace(model, header=replace(model.header, members=header), messages=messages)
    return model, left_out


def is_data_after_a_group(verdict, wire):
    """Whether QuickFIX missed a length that is there, because it looked in a group's last entry."""
    missed = re.search(r"Data length field (\d+) was not found", verdict)
    return missed and f"\x01{missed[1]}=".encode() in wire


@pytest.mark.parametrize(
    "name", ["FIX42", "FIX44", pytest.param("FIX50SP2", marks=pytest.mark.slow)]
)
def test_quickfix_accepts_the_instances_and_we_reject_the_mutations_that_it_rejects(name):
    model, left_out = as_quickfix_reads_it(load(name))
    rng = random.Random(2)
    tags = [field.tag for field in model.fields]
    lengths = {field.tag for field in model.fields if field.type_name == "Length"}
    kept = lengths | {field.tag for field in model.fields if field.union or field.open_values}
    valid, changed = [], []
    for message in model.messages:
        for share in (0, 0.1, 0.3):
            scopes = (model.header, message.body, model.trailer)
            fields = [
                f for scope in scopes for f in fields_of(scope, rng, share, left_out, ["raw"])
            ]
            valid.append(frame(model.begin_string, message.msg_type, fields))
            for mutation in mutations(fields, rng, tags, kept) if share < 0.3 else ():
                changed.append(frame(model.begin_string, message.msg_type, mutation))

    files = ["FIXT11" if model.appl_ver_id else name, name]
    published = [SHARED / f"standards/quickfix/{file}.xml" for file in files]
    quickfix = [BIN / "quickfix_verdict", *(published if SHARED.exists() else map(locate, files))]
    ours = [BIN / "recode", name.lower()]
    rewritten = [reply.removeprefix("ok ").encode() for reply in answers(ours, valid)]
    assert set(answers(quickfix, valid + rewritten)) == {"ok"}

    verdicts = zip(changed, answers(quickfix, changed), answers(ours, changed), strict=True)
    rejected = [(wire, theirs, our) for wire, theirs, our in verdicts if theirs != "ok"]
    assert len(rejected) > len(changed) / 3
    assert not [
        (theirs, wire[:200])
        for wire, theirs, our in rejected
        if not our.startswith("reject") and not is_data_after_a_group(theirs, wire)
    ]


def verdicts(name, wires, folder):
    """What `fixgen print` and the C++ decoder say of each message."""
    log = folder / "a.log"
    log.write_bytes(b"\n".join(wires))
    printed = fixgen("print", log, "--dictionary", name, "--json").stdout.splitlines()
    firsts = [json.loads(line).get("defects", [None])[0] for line in printed]
    replies = answers([BIN / "recode", name.lower()], wires)
    return (
        [f"reject {first['reason']} {first['tag']}" if first else "ok" for first in firsts],
        ["ok" if reply.startswith("ok ") else reply for reply in replies],
    )


NEAR_UNIONS = (
    *("99", "100", "0100", "999", "1000", "3999", "4000", "-4000", "+4000", "4000.0", "4e3", "."),
    *("D1", "W13", "M03", "Y0", "M-1", "M", "m3", "Q1", "M1.5", "M3 Y1", "500 "),
    *("9223372036854775807", "9223372036854775807.5", "9223372036854775808"),
)


@pytest.mark.parametrize(
    "name", ["FIX42", "FIX44", pytest.param("FIX50SP2", marks=pytest.mark.slow)]
)
def test_print_gives_the_verdict_that_the_engine_does(name, tmp_path):
    model = load(name)
    rng = random.Random(3)
    tags = [field.tag for field in model.fields]
    lengths = {field.tag for field in model.fields if field.type_name == "Length"}
    unions = {field.tag for field in model.fields if field.union}
    share = 0.02 if model.appl_ver_id else 0.1
    wires = []
    for message in model.messages:
        scopes = (model.header, message.body, model.trailer)
        fields = [f for scope in scopes for f in fields_of(scope, rng, share, data=["raw"])]
        variants = [fields, *mutations(fields, rng, tags, lengths)]
        variants.append([*fields, (rng.choice(["058", "-1", "0", "x", "099999999999"]), "1")])
        for at in [at for at, (tag, _) in enumerate(fields) if tag in unions][:3]:
            for text in rng.sample(NEAR_UNIONS, 6):
                variants.append([*fields[:at], (fields[at][0], text), *fields[at + 1 :]])
        wires += (frame(model.begin_string, message.msg_type, variant) for variant in variants)

    theirs, ours = verdicts(name, wires, tmp_path)
    assert len(set(ours)) > 50
    assert not [row for row in zip(theirs, ours, wires, strict=True) if row[0] != row[1]]


IOI_QTY = ("6", 27, ["500", "0", "0.5", "L"], ["X", "5e2", "1,000", "500 "])
UNLISTED = {  # MsgType, tag, valid values, invalid values
    "FIX42": [IOI_QTY, ("D", 22, ["100"], ["99", "Z"])],
    "FIX43": [IOI_QTY],
    "FIX44": [IOI_QTY, ("AR", 751, ["4000"], ["3999"]), ("D", 847, ["1000"], ["999"])],
    "FIX50": [IOI_QTY, ("D", 63, ["M3"], ["M0"]), ("AF", 585, [], ["100"])],
    "FIX50SP1": [IOI_QTY],
    "FIX50SP2": [
        IOI_QTY,
        ("D", 63, ["D5", "W13", "M3", "Y1", "B"], ["D", "D0", "M-1", "Q1", "m3", "M1.5", "100"]),
        ("A", 1409, ["100", "0100", "70000"], ["99", "-100"]),
        ("D", 1193, ["AGREED"], []),
    ],
    "FIXT11": [("A", 1409, ["100"], ["99"])],
    "FIXLatest": [("D", 63, ["M3"], ["3M"]), ("A", 1409, ["100"], ["99"])],
}


@pytest.mark.parametrize(
    "name", [n if n in QUICK else pytest.param(n, marks=pytest.mark.slow) for n in UNLISTED]
)
def test_an_enum_takes_the_unlisted_values_that_the_standard_allows_and_no_others(name, tmp_path):
    model = load(name)
    rng = random.Random(4)
    wires, expected = [], []
    for msg_type, tag, valid, invalid in UNLISTED[name]:
        body = next(message.body for message in model.messages if message.msg_type == msg_type)
        fields = [f for s in (model.header, body) for f in fields_of(s, rng, 0) if f[0] != tag]
        wires += (frame(model.begin_string, msg_type, [*fields, (tag, v)]) for v in valid + invalid)
        expected += ["ok"] * len(valid) + [f"reject 5 {tag}"] * len(invalid)
    assert verdicts(name, wires, tmp_path) == (expected, expected)


@pytest.mark.parametrize("names", [("FIX40", "FIX42"), ("FIX42", "FIX40")])
def test_print_reads_each_message_with_the_dictionary_of_its_version(names):
    header = [(49, "A"), (56, "B"), (34, "2"), (52, "20260105-08:00:00"), (45, "1"), (371, "58")]
    log = b"\n".join(frame(version, "3", header) for version in ("FIX.4.2", "FIX.4.0", "FIX.4.2"))
    result = fixgen("print", "-", "--json", *(f"--dictionary={name}" for name in names), input=log)
    defects = [json.loads(line).get("defects", []) for line in result.stdout.splitlines()]
    assert [[defect["tag"] for defect in found] for found in defects] == [[], [371], []]
