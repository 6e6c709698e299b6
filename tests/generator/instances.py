"""Seeded messages made from a resolved dictionary, without the C++ tables or the writer."""

import random
import subprocess

from fixgen._compiler.model import Kind

FRAMING = (8, 9, 35, 10)
DATA = ("raw", "a\x0110=000\x01b")

# Kept to what QuickFIX 1.15 reads too: 32-bit integers, and up to nine fractional digits.
TEXTS = {
    Kind.TEXT: ["A", "two words", "x=y", "café"],
    Kind.CHAR: ["A", "z", "7"],
    Kind.BOOL: ["Y", "N"],
    Kind.INT: ["0", "-12", "007", "2147483647"],
    Kind.UNSIGNED: ["1", "42", "1000000"],
    Kind.DAY_OF_MONTH: ["1", "31"],
    Kind.DECIMAL: ["0", "-1.5", "4.125", "1000000.000001"],
    Kind.TIMESTAMP: ["20240229-23:59:59", "19991231-00:00:00.123"],
    Kind.TIME_OF_DAY: ["00:00:00", "12:30:45.123"],
    Kind.DATE: ["20240229", "19700101"],
    Kind.MONTH_YEAR: ["202603", "20260320", "202603w3"],
    Kind.ZONED_TIME: ["07:39Z", "02:39:10-05", "13:09+05:30"],
    Kind.ZONED_TIMESTAMP: ["20060901-07:39Z", "20060901-13:09:00+05:30"],
    Kind.MULTI_CHAR: ["A", "A b 3"],
    Kind.MULTI_TEXT: ["AB", "AB c"],
    Kind.DATA: ["raw"],
}


def _value(member, rng, data):
    field = member.field
    if member.constant:
        return member.constant
    if member.length_tag:
        return rng.choice(data)
    if not field.values:
        return rng.choice(TEXTS[field.kind])
    count = rng.randint(1, 2) if field.kind in (Kind.MULTI_CHAR, Kind.MULTI_TEXT) else 1
    return " ".join(rng.choice(field.values).wire for _ in range(count))


def _chosen(scope, rng, share, left_out):
    """Random optional tags and the required ones, with all that they bring along."""
    tags = {
        m.field.tag
        for m in scope.members
        if m.required or (m.field.tag not in left_out and rng.random() < share)
    }
    pairs = [{m.field.tag, m.length_tag} for m in scope.members if m.length_tag]
    rules = [(c.present, c.required) for c in scope.conditions] + [(p, p) for p in pairs]
    while more := {tag for present, then in rules if present & tags for tag in then} - tags:
        tags |= more
    return tags


def _nested_tags(scope):
    return {
        tag
        for member in scope.members
        if member.entry
        for tag in {m.field.tag for m in member.entry.members} | _nested_tags(member.entry)
    }


def fields_of(scope, rng, share, left_out=frozenset(), data=DATA):
    """(tag, text) pairs, with `share` of the optional members."""
    # A tag that stands both beside a group and in it would be ambiguous in the dictionary's order.
    tags = _chosen(scope, rng, share, left_out | _nested_tags(scope))
    members = [m for m in scope.members if m.field.tag in tags and m.field.tag not in FRAMING]
    values = {m.field.tag: _value(m, rng, data) for m in members}
    values |= {m.length_tag: str(len(values[m.field.tag])) for m in members if m.length_tag}
    fields = []
    for member in members:
        tag = member.field.tag
        if member.entry is None:
            fields.append((tag, values[tag]))
            continue
        count = int(values[tag]) if member.field.values else rng.randint(1, 2)
        fields.append((tag, str(count)))
        for _ in range(count):
            fields += fields_of(member.entry, rng, share, left_out, data)
    return fields


def frame(begin_string, msg_type, fields):
    body = "".join(f"{tag}={text}\x01" for tag, text in [(35, msg_type), *fields]).encode()
    head = f"8={begin_string}\x019={len(body)}\x01".encode()
    return head + body + b"10=%03d\x01" % (sum(head + body) % 256)


def answers(command, messages):
    """The line that a program prints for each message."""
    lines = b"".join(message + b"\n" for message in messages)
    done = subprocess.run(command, input=lines, capture_output=True, timeout=600, check=False)
    assert done.returncode == 0, done.stderr
    replies = done.stdout.decode(errors="replace").split("\n")[:-1]
    assert len(replies) == len(messages)
    return replies


def instances_of(model):
    """Each message, bare and with optional fields: the bodies' fields, and the whole messages."""
    rng = random.Random(1)
    begin_string = model.begin_string or "FIX.4.4"
    bodies, wires = [], []
    for message in model.messages:
        for share in (0, 0.15, 0.5):
            bodies.append(fields_of(message.body, rng, share))
            header, trailer = (fields_of(s, rng, share) for s in (model.header, model.trailer))
            wires.append(frame(begin_string, message.msg_type, header + bodies[-1] + trailer))
    return bodies, wires


def assert_all_survive(model, recode):
    """Each instance is valid, and is written back with its fields."""
    bodies, wires = instances_of(model)
    replies = answers(recode, wires)
    for body, wire, reply in zip(bodies, wires, replies, strict=True):
        assert reply.startswith("ok "), (reply, wire[:40])
        sent = "".join(f"{tag}={text}\x01" for tag, text in body).split("\x01")[:-1]
        written = reply.split("\x01")[7:-2]  # between the header and CheckSum
        assert sorted(written) == sorted(sent), wire[:40]
    again = answers(recode, [reply.removeprefix("ok ").encode() for reply in replies])
    assert again == replies
