"""Seeded rules and messages. Each rule comes as an overlay's text and as a plain function.

A message or an entry is a dict by field name, in which a group is a list of entries. A function
gets a ChainMap of the entries in hand and the message.
"""

import json
import operator
from collections import ChainMap
from decimal import Decimal

from generator.builders import BODY_FIELDS, component, define, group, message, quickfix, use

FIELDS = (
    "40:OrdType:CHAR:1=MARKET,2=LIMIT,3=STOP,4=STOP_LIMIT 54:Side:CHAR:1=BUY,2=SELL,A=CROSS "
    "114:LocateReqd:BOOLEAN 38:OrderQty:QTY 110:MinQty:QTY 15:Currency:STRING "
    "18:ExecInst:MULTIPLECHARVALUE 126:ExpireTime:UTCTIMESTAMP 803:PartySubIDType:INT "
    "447:PartyIDSource:CHAR 20001:Depth:INT"
)
TAGS = {s.split(":")[1]: int(s.split(":")[0]) for s in f"{BODY_FIELDS} {FIELDS}".split()}
CODES = {"OrdType": {"1": "Market", "2": "Limit", "3": "Stop", "4": "StopLimit"}}

DECIMALS = [
    *("0", "-0", "0.0", ".5", "0.5", "0.01", "0.009999999", "0.0100000001", "1", "1.", "01"),
    *("0001.000", "9.99", "10", "99.999999999", "100", "100.0", "100.00001", "100.000000001"),
    *("250.25", "999999", "1000000", "1000000.5", "12345678", "0000000100", "123456789012.5"),
    *("-1", "-0.5", "-100", "-100.5"),
]
INTEGERS = ["0", "1", "2", "3", "03", "11", "12", "100", "1000000", "123456789"]
TIMES = [f"20250131-10:00:{s}" for s in ("00", "00.000", "00.001", "00.5", "00.500000", "01")]
VALUES = {
    "ClOrdID": ["A", "ABC", "ABCDEFGH", "ABCDEFGHIJKLMNOPQRSTU"],
    "Symbol": ["X", "XY", "XYZ", "LONGSYM", "LONGSYMB", "LONGSYMBOL", 'a"\\b'],
    "Currency": ["EUR", "EU", "USD", "GBP"],
    "Text": ["hi", "some words", "0"],
    "OrdType": list("1234"),
    "Side": list("12A"),
    "LocateReqd": list("YN"),
    "ExecInst": ["G", "1", "G 1", "6 G", "6"],
    "ExpireTime": TIMES,
    "Depth": [*INTEGERS, "-1", "-12"],
    "PartyID": ["P", "FIRM", "FIRMWITHALONGNAME"],
    "PartyIDSource": list("BCD"),
    "PartySubID": ["S", "DESK"],
    **dict.fromkeys(("Price", "OrderQty", "MinQty"), DECIMALS),
    **dict.fromkeys(("PartyRole", "PartySubIDType"), INTEGERS),
}
NUMBERS = {"Price", "OrderQty", "MinQty", "Depth", "PartyRole", "PartySubIDType"}
NUMBERS |= {"NoPartyIDs", "NoPartySubIDs"}
ORDERED = NUMBERS | {"ExpireTime", "OrdType", "PartyIDSource"}
LEVELS = (
    "ClOrdID! Symbol Currency Side OrdType! NoPartyIDs OrderQty MinQty Price ExecInst LocateReqd "
    "ExpireTime Depth Text",
    "PartyID! PartyIDSource PartyRole NoPartySubIDs",
    "PartySubID! PartySubIDType",
)
NAMES = [level.replace("!", "").split() for level in LEVELS]
REQUIRED = {name[:-1] for level in LEVELS for name in level.split() if name.endswith("!")}
COUNTERS = ("NoPartyIDs", "NoPartySubIDs")
RELATIONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


def dictionary(msg_types):
    """Symbol and Currency are in an optional component, and the parties in another."""
    parties = use("PartyID PartyIDSource PartyRole")
    parties += group("NoPartySubIDs", use("PartySubID PartySubIDType"))
    body = LEVELS[0].replace("Symbol Currency", "@Instrument").replace("NoPartyIDs", "@Parties")
    return quickfix(
        use("ClOrdID!"),
        fields=define(FIELDS),
        components=component("Instrument", use("Symbol Currency"))
        + component("Parties", group("NoPartyIDs", parties)),
        messages="".join(message(f"Order{t}", t, use(body)) for t in msg_types),
    )


def meaning(name, value):
    if isinstance(value, list):
        return len(value)
    if name == "ExpireTime":
        return Decimal(value[-value[::-1].index(":") :])
    return Decimal(value) if name in NUMBERS else value


def items(name, value):
    return value.split() if name == "ExecInst" else [meaning(name, value)]


def constant(rng, name):
    """A value as on the wire, and as a condition writes it."""
    wire = rng.choice(VALUES.get(name, "0123")).split(" ")[0]
    if name in NUMBERS:
        return wire, f"{Decimal(wire):f}"
    if name in CODES and rng.random() < 0.7:
        return wire, f"^{CODES[name][wire]}"
    if name == "ExpireTime":
        return wire, f"#2025-01-31T11:{wire[12:]}+01:00#"
    return wire, f"'{wire}'" if len(wire) == 1 else json.dumps(wire)


def comparison(rng, name):
    relation = rng.choice(list(RELATIONS) if name in ORDERED else ["==", "!="])
    holds = getattr(operator, RELATIONS[relation])
    spelled = rng.choice([relation, relation, RELATIONS[relation]])
    if name in ("OrderQty", "MinQty") and rng.random() < 0.3:
        return (
            f"{name} {spelled} Price",
            lambda m: name in m and "Price" in m and holds(Decimal(m[name]), Decimal(m["Price"])),
        )
    wire, text = constant(rng, name)
    if name == "ExecInst":
        return (
            f"{name} {spelled} {text}",
            lambda m: name in m and (wire in m[name].split()) == (relation == "=="),
        )
    return (
        f"{name} {spelled} {text}",
        lambda m: name in m and holds(meaning(name, m[name]), meaning(name, wire)),
    )


def simple_condition(rng, depth):
    name = rng.choice(NAMES[rng.choice([depth, rng.randint(0, depth)])])
    choice = rng.random()
    if choice < 0.05:
        return "exists Instrument", lambda m: "Symbol" in m or "Currency" in m
    if choice < 0.2:
        return f"exists {name}", lambda m: name in m
    if choice < 0.45:
        wires, texts = zip(*(constant(rng, name) for _ in range(rng.randint(1, 6))), strict=True)
        listed = {meaning(name, wire) for wire in wires}
        text = f"{name} in {{{', '.join(texts)}}}"
        return text, lambda m: name in m and not listed.isdisjoint(items(name, m[name]))
    if choice < 0.55 and name in NUMBERS:
        low, high = sorted(Decimal(constant(rng, name)[0]) for _ in "lh")
        text = f"{name} between {low:f} and {high:f}"
        return text, lambda m: name in m and low <= meaning(name, m[name]) <= high
    return comparison(rng, name)


def condition_on_entries(rng, depth):
    counter, name = COUNTERS[depth], rng.choice(NAMES[depth + 1])
    text, holds = comparison(rng, name)
    selector, chosen = simple_condition(rng, depth + 1)
    number = rng.randint(1, 2)

    def entries(m):
        return [m.new_child(entry) for entry in m.get(counter, [])]

    return rng.choice(
        [
            (f"{counter}.{text}", lambda m: any(map(holds, entries(m)))),
            (
                f"{counter}[{number}].{text}",
                lambda m: any(map(holds, entries(m)[number - 1 :][:1])),
            ),
            (
                f"{'Parties' if depth == 0 else counter}[{selector}].{text}",
                lambda m: any(chosen(e) and holds(e) for e in entries(m)),
            ),
        ]
    )


def condition(rng, depth, size):
    choice = rng.random()
    if size == 0 or choice < 0.4:
        searches = depth < 2 and rng.random() < 0.12
        return (condition_on_entries if searches else simple_condition)(rng, depth)
    if choice < 0.55:
        text, holds = condition(rng, depth, size - 1)
        return f"{rng.choice(['not ', '!'])}({text})", lambda m: not holds(m)
    texts, tests = zip(*(condition(rng, depth, size - 1) for _ in "ab"), strict=True)
    word, join = rng.choice([("and", all), ("&&", all), ("or", any)])
    return f"({texts[0]}) {word} ({texts[1]})", lambda m: join(test(m) for test in tests)


def demand(rng, depth, limited):
    """Its line, and what gives the reasons and names for which it is broken."""
    name = rng.choice(NAMES[depth])
    prefix = "".join(f"{counter}." for counter in COUNTERS[:depth])
    path, choice = json.dumps(prefix + name), rng.random()
    optional = [other for other in NAMES[depth] if other not in REQUIRED]
    if choice < 0.1 and len(optional) > 1:
        a, b = rng.sample(optional, 2)
        return (
            f'one_of = ["{prefix}{a}", "{prefix}{b}"]',
            lambda m: [(2, b)] if a in m and b in m else [] if a in m or b in m else [(1, a)],
        )
    if choice < 0.35 and name in optional:
        return f"require = [{path}]", lambda m: [(1, name)] * (name not in m)
    if choice < 0.5 and name in optional:
        return f"forbid = [{path}]", lambda m: [(2, name)] * (name in m)
    if choice > 0.65 and name not in limited and name in NUMBERS:
        limited.add(name)
        low, high = sorted(Decimal(constant(rng, name)[0]) for _ in "lh")
        low, high = rng.choice([(low, high), (low, None), (None, high)])
        bounds = (("min", low), ("max", high))
        lines = [f"{key}.{path} = {bound:f}" for key, bound in bounds if bound is not None]

        def is_outside(value):
            return (low is not None and value < low) or (high is not None and value > high)

        return "\n".join(
            lines
        ), lambda m: [(5, name)] * (name in m and is_outside(meaning(name, m[name])))
    if choice > 0.65 and name not in limited and name != "ClOrdID":
        limited.add(name)
        low, high = rng.choice([1, 1, 2]), rng.choice([3, 7, 8, 20])
        return (
            f"min_length.{path} = {low}\nmax_length.{path} = {high}",
            lambda m: [(5, name)] * (name in m and not low <= len(m[name]) <= high),
        )
    wires = [constant(rng, name)[0] for _ in range(rng.randint(2, 12))]
    listed = {meaning(name, wire) for wire in wires}
    return (
        f"values.{path} = {json.dumps(wires)}",
        lambda m: [(5, name)] * (name in m and not listed.issuperset(items(name, m[name]))),
    )


def in_hand(m, depth, level=0):
    if level == depth:
        return [m]
    entries = m.get(COUNTERS[level], [])
    return [inner for e in entries for inner in in_hand(m.new_child(e), depth, level + 1)]


class RandomRules:
    """For one message. Every overlay must also begin with PREAMBLE."""

    PREAMBLE = "[rules]\nwriters = true\n[field.ClOrdID]\nmax_length = 20\n"

    def __init__(self, rng, name, count):
        self.text = ""
        self._rules = [(0, lambda m: True, lambda m: [(5, "ClOrdID")] * (len(m["ClOrdID"]) > 20))]
        limited = set()
        for _ in range(count):
            depth = rng.choice([0, 0, 0, 1, 1, 2])
            line, breaches = demand(rng, depth, limited)
            when, holds = condition(rng, depth, 2)
            if count > 20:  # else every message would break one
                rare = [simple_condition(rng, depth) for _ in "abc"]
                when = " and ".join(f"({text})" for text in (when, *(text for text, _ in rare)))
                tests = [holds, *(test for _, test in rare)]
                holds = lambda m, tests=tests: all(test(m) for test in tests)  # noqa: E731
            elif rng.random() < 0.25:
                when, holds = "", lambda m: True
            self.text += f"[[message.{name}.rule]]\n{line}\n"
            self.text += f"when = {json.dumps(when)}\n" if when else ""
            self._rules.append((depth, holds, breaches))

    def broken_by(self, fields):
        """Each as "REASON:TAG"."""
        return {
            f"{reason}:{TAGS[name]}"
            for depth, holds, breaches in self._rules
            for m in in_hand(ChainMap(fields), depth)
            if holds(m)
            for reason, name in breaches(m)
        }


def random_layout(rng, depth=0):
    return {
        name: [random_layout(rng, depth + 1) for _ in range(rng.randint(0, 3))]
        if name in COUNTERS
        else None
        for name in NAMES[depth]
        if name in REQUIRED or rng.random() < 0.6
    }


def filled(rng, layout):
    return {
        name: rng.choice(VALUES[name]) if entries is None else [filled(rng, e) for e in entries]
        for name, entries in layout.items()
    }


def pairs(fields):
    for name, value in fields.items():
        is_group = isinstance(value, list)
        yield TAGS[name], str(len(value)) if is_group else value
        for entry in value if is_group else ():
            yield from pairs(entry)
