"""`print` remembers layouts and places sound ones quickly, and must say what a plain walk says."""

import random

import pytest

from fixgen._compiler.loader import load
from fixgen._tools.traffic import outline, plan
from generator.instances import TEXTS, fields_of, frame
from store.support import fixgen

VALUES = [text for texts in TEXTS.values() for text in texts]
VALUES += [
    "",
    "2",
    "3",
    "1e3",
    "9" * 19,
    "20230229",
    "20230431-00:00:00",
    '%s"\\',
    "\x1b",
    "a\x01b",
]
RULES = """
[field.ClOrdID]
max_length = 4

[[message.D.rule]]
when = "exists Price or Side == ^BUY"
require = ["Account"]

[field.PartySubID]
max_length = 2

[field.MDEntryPx]
min = 1
"""


def traffic():
    """Few layouts, some of them faulty, each with many values."""
    rng = random.Random(1)
    model = load("FIX44", messages=["D", "W", "A", "i"])
    for message in model.messages * 10:
        fields = [f for scope in (model.header, message.body) for f in fields_of(scope, rng, 0.06)]
        if rng.random() < 0.4:
            stranger = rng.choice([*fields, (9001, "x"), ("%d", "x"), (554, "x"), (17, "x")])
            fields.insert(rng.randrange(len(fields)), stranger)
        for _ in range(15):
            changed, at = list(fields), rng.randrange(len(fields))
            if rng.random() < 0.3:
                moved = changed.pop(at) if rng.random() < 0.7 else (9001, "x")
                changed[at + 1 : at + 1] = [moved] * rng.randint(0, 1)
                yield frame("FIX.4.4", message.msg_type, changed)
                changed = list(fields)
            if rng.random() < 0.8:
                changed[at] = (fields[at][0], rng.choice(VALUES))
            yield frame("FIX.4.4", message.msg_type, changed)


@pytest.mark.parametrize("form", ["--events", "--json"])
def test_a_remembered_layout_gives_the_same_text_and_verdicts(tmp_path, monkeypatch, form):
    log, overlay = tmp_path / "a.log", tmp_path / "a.toml"
    log.write_bytes(b"\n".join(traffic()))
    overlay.write_text(RULES)
    arguments = ["print", log, form, "--dictionary", "FIX44", "--overlay", overlay]
    remembering = fixgen(*arguments)
    monkeypatch.setattr(outline, "_MAX_FIELDS", -1)
    monkeypatch.setattr(plan, "place_fields", lambda *_, **__: None)
    forgetting = fixgen(*arguments)
    assert remembering.stdout.splitlines() == forgetting.stdout.splitlines()
    assert remembering.stderr == forgetting.stderr
    assert all(f"reject {reason} " in remembering.stdout for reason in (0, 1, 4, 5, 6, 13, 15, 16))
    assert "must have at most 4" in remembering.stdout
