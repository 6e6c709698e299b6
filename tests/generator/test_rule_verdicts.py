"""Seeded rules and messages get one verdict from the engine, from `print` and from plain code."""

import json
import os
import random
import subprocess
from collections import Counter

import pytest

from fixgen._compiler.loader import load
from generator import random_rules
from generator.builders import ROOT, Workspace, fixgen
from generator.instances import frame
from generator.random_rules import RandomRules, filled, pairs, random_layout
from generator.toolchain import CODEC, cxx

SEED = int(os.environ.get("FIXGEN_SEED", "17"))
HEADER = [(49, "A"), (56, "B"), (34, "1"), (52, "20250131-10:00:00")]
MSG_TYPES = [*"BCEFGHIJKLMNOPQRSTUVWXYZabcdefghiklm"]


class Venue:
    def __init__(self, folder):
        rng, work = random.Random(SEED), Workspace(folder)
        counts = [90, *(rng.randint(1, 6) for _ in MSG_TYPES[1:])]
        self.rules = {
            t: RandomRules(rng, f"Order{t}", n) for t, n in zip(MSG_TYPES, counts, strict=True)
        }
        self.folder = folder
        self.dictionary = work.save(random_rules.dictionary(MSG_TYPES))
        text = RandomRules.PREAMBLE + "".join(rules.text for rules in self.rules.values())
        self.overlay = work.save(text, "rules.toml")
        self.wires, self.expected = [], []
        for msg_type, rules in self.rules.items():
            for layout in (random_layout(rng) for _ in range(5)):
                for fields in (filled(rng, layout) for _ in range(16)):
                    self.wires.append(frame("FIX.4.4", msg_type, [*HEADER, *pairs(fields)]))
                    self.expected.append(rules.broken_by(fields))
        self.log = work.save(b"\n".join(self.wires) + b"\n", "traffic.log")


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    return Venue(tmp_path_factory.mktemp("rules"))


def printed_findings(venue):
    options = ("--dictionary", venue.dictionary, "--overlay", venue.overlay, "--json")
    lines = fixgen("print", venue.log, *options).stdout.splitlines()
    return [json.loads(line).get("defects", []) for line in lines]


def engine_verdicts(venue):
    folder = venue.folder
    compiled = fixgen("compile", venue.dictionary, "--overlay", venue.overlay, "-o", folder)
    assert (compiled.exit_code, compiled.stderr) == (0, "")
    tables = [f"venue/tables/{name}.cpp" for name in ("fields", "groups", "messages")]
    sources = [*tables, ROOT / "tests/generator/rule_verdicts.cpp"]
    (folder / "unit.cpp").write_text("".join(f'#include "{source}"\n' for source in sources))
    cxx(folder, "-I", ROOT / "runtime/src", "unit.cpp", CODEC, "-o", "verdicts")
    done = subprocess.run(
        [folder / "verdicts"], input=venue.log.read_bytes(), capture_output=True, check=True
    )
    *lines, cached = done.stdout.decode().splitlines()
    return [line.split(" | ", 1) for line in lines], int(cached)


def test_every_path_and_print_and_a_plain_evaluator_agree(venue):
    verdicts, cached = engine_verdicts(venue)
    outcomes = zip(venue.wires, venue.expected, printed_findings(venue), verdicts, strict=True)
    for wire, expected, findings, (engine, text) in outcomes:
        printed = [f"{finding['reason']}:{finding['tag']}" for finding in findings]
        assert set(printed) == expected, wire
        assert engine.split() == [printed[0] if printed else "ok"] * 6, wire
        assert text.removesuffix("...") in findings[0]["text"] if findings else text == ""
    reasons = Counter(engine.split()[0].partition(":")[0] for engine, _ in verdicts)
    assert min(reasons[reason] for reason in ("ok", "1", "2", "5")) > 50
    assert cached > reasons["ok"] / 4


def test_the_rules_survive_conversion_to_orchestra(venue):
    published = venue.folder / "published.xml"
    fixgen("convert", venue.dictionary, "--overlay", venue.overlay, "-o", published)
    request = Workspace(venue.folder).save("[rules]\norchestra = true\n", "request.toml")
    before, after = load(venue.dictionary, overlay=venue.overlay), load(published, overlay=request)
    assert [m.rules for m in after.messages] == [m.rules for m in before.messages]
