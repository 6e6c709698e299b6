"""Each session's day at a glance, in memory that does not grow with the day."""

from __future__ import annotations

import json
import math
import re
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterator
from typing import Any

from fixgen._tools.fix import times, wire
from fixgen._tools.reports.order import NEW_ORDERS
from fixgen._tools.reports.words import duration, meaning
from fixgen._tools.table import table
from fixgen._tools.traffic.message import Message
from fixgen._tools.traffic.sources import Item

MAX_OPEN_ORDERS = 100_000  # that wait for their first report, on all sessions together
_MAX_KINDS = 200
_MAX_GAPS_SHOWN = 5
_PERCENTILES = {"p50": 0.5, "p90": 0.9, "p99": 0.99, "p99.9": 0.999}
_REASON_TAGS = {b"3": 373, b"j": 380, b"9": 102, b"8": 103}
_UNNUMBERED = frozenset({"replayed", "gap-filled", "refusal", "refused", "garbled"})
_DISCONNECTED = re.compile(r"disconnected: (\w+)")
_LOST = re.compile(r"Lost (\w+) messages (\d{1,20}) to (\d{1,20})\b")
_OMITTED = re.compile(r"\b(\d{1,20}) (replayed|gap fill|garbled|refused)")
_OMITTED_AS = {"gap fill": "gap-filled"}


class _Side:
    """What one side of a session sent."""

    def __init__(self) -> None:
        self.types = Counter[str]()
        self.rejects = Counter[str]()
        self.gaps = self.repeats = 0
        self.first_gaps: list[str] = []
        self.expected: int | None = None
        self._highest_gap = 0

    def note_gap(self, first: int, last: int | None) -> None:
        """A gap shows as a jump in the numbers, as the other side's ResendRequest, or as both."""
        if first <= self._highest_gap:
            return
        self._highest_gap = last or first
        self.gaps += 1
        if len(self.first_gaps) < _MAX_GAPS_SHOWN:
            span = f"{first} to {last}" if last else f"from {first}"
            self.first_gaps.append(str(first) if last == first else span)

    def start_again(self) -> None:
        self.expected, self._highest_gap = None, 0

    def note_number(self, message: Message) -> None:
        number, is_repeat = message.number, message.get(43) == b"Y"
        self.repeats += is_repeat
        if number is None:
            return
        if self.expected is not None and not is_repeat:
            if number < self.expected and message.msg_type == b"A":
                self.start_again()
            elif number > self.expected and not _is_reset(message):
                self.note_gap(self.expected, number - 1)
        following = number + 1
        if message.msg_type == b"4":
            following = message.get_number(36) or following
        is_restart = message.msg_type == b"A" or _is_reset(message)
        self.expected = following if is_restart else max(following, self.expected or 0)


def _is_reset(message: Message) -> bool:
    return message.msg_type == b"4" and message.get(123) != b"Y"


def _count(counter: Counter[str], key: str, times: int = 1) -> None:
    counter[key if key in counter or len(counter) < _MAX_KINDS else "others"] += times


class _Session:
    def __init__(self, name: str) -> None:
        self.name = name
        self.first: int | None = None
        self.last: int | None = None
        self.sides: dict[str, _Side] = defaultdict(_Side)
        self.disconnects = Counter[str]()
        self.others = Counter[str]()
        self.orders = 0
        self.delays = Counter[int]()  # rounded to three digits

    def note_time(self, time: int | None) -> None:
        if time is not None:
            self.first, self.last = min(time, self.first or time), max(time, self.last or time)

    def facts(self) -> dict[str, Any]:
        sides = sorted((name, side) for name, side in self.sides.items() if side.types or side.gaps)
        return {
            "session": self.name,
            "first": None if self.first is None else times.to_text(self.first),
            "last": None if self.last is None else times.to_text(self.last),
            "messages": {name: dict(side.types.most_common()) for name, side in sides},
            "rejects": {name: dict(side.rejects.most_common()) for name, side in sides},
            "gaps": {name: {"count": s.gaps, "first": s.first_gaps} for name, s in sides},
            "repeats": {name: side.repeats for name, side in sides},
            "disconnects": dict(self.disconnects.most_common()),
            "other": dict(sorted(self.others.items())),
            "orders": self.orders,
            "answered": self.delays.total(),
            "first_report_ns": dict(self._percentiles()),
        }

    def _percentiles(self) -> Iterator[tuple[str, int]]:
        delays = sorted(self.delays.items())
        for name, share in (_PERCENTILES | {"max": 1.0}).items() if delays else ():
            rank = math.ceil(round(share * self.delays.total(), 6))
            for delay, count in delays:
                if (rank := rank - count) <= 0:
                    yield name, delay
                    break


class Summary:
    def __init__(self) -> None:
        self._sessions: dict[str, _Session] = {}
        self._open = OrderedDict[tuple[str, bytes], int]()

    def _session(self, key: str, name: str, time: int | None) -> _Session:
        session = self._sessions.get(key) or self._sessions.setdefault(key, _Session(name))
        session.note_time(time)
        return session

    def event(self, item: Item) -> None:
        session = self._session(item.session, item.session, item.time)
        if found := _DISCONNECTED.match(item.event):
            _count(session.disconnects, found[1])
        elif found := _LOST.match(item.event):
            _count(session.others, f"lost {found[1]}", int(found[3]) - int(found[2]) + 1)
        elif item.event.startswith("wire omitted: "):
            for count, kind in _OMITTED.findall(item.event):
                session.others[_OMITTED_AS.get(kind, kind)] += int(count)
        elif item.event.startswith(("sequence numbers reset", "next outbound number")):
            is_reset = item.event.startswith("sequence")
            # Every new journal starts with one.
            session.others.update(
                ["reset"] * (is_reset and any(s.types for s in session.sides.values()))
            )
            for name in ("sent", "received") if is_reset else ("sent",):
                session.sides[name].start_again()

    def message(self, message: Message) -> None:
        item, kind = message.item, message.msg_type
        key = item.session or f"{message.pair} in a log"
        session = self._session(key, message.session, item.time)
        if item.direction in _UNNUMBERED:
            session.others.update([item.direction] * (item.direction != "refusal"))
            return
        own, other = _side_names(message)
        if item.direction == "stored":
            session.others["stored before sending"] += 1
        side = session.sides[own]
        _count(side.types, message.catalog.title(kind))
        side.note_number(message)
        is_rejection = kind != b"8" or (message.get(150) or message.get(39)) == b"8"
        if kind in _REASON_TAGS and is_rejection:
            reason = meaning(message, _REASON_TAGS[kind]) or "no reason given"
            _count(side.rejects, f"{message.name or wire.shown(kind)}: {reason}")
        if kind == b"2" and (first := message.get_number(7)):
            last = message.get_number(16)
            session.sides[other].note_gap(first, None if last == 999_999 else last)
        elif kind == b"5" and not item.session:
            _count(session.disconnects, f"Logout {own}")
        elif kind in NEW_ORDERS and not message.is_repeat and item.time is not None:
            session.orders += 1
            self._open[key, message.get(11)] = item.time
            if len(self._open) > MAX_OPEN_ORDERS:
                self._open.popitem(last=False)
        elif kind == b"8" and (sent := self._open.pop((key, message.get(11)), None)):
            delay = (item.time or sent) - sent
            session.delays[round(delay, min(0, 3 - len(str(abs(delay)))))] += 1

    def _facts(self) -> list[dict[str, Any]]:
        return [session.facts() for _, session in sorted(self._sessions.items())]

    def json(self) -> str:
        return "".join(json.dumps(facts) + "\n" for facts in self._facts())

    def text(self) -> str:
        return "\n".join("".join(f"{line}\n" for line in _lines(f)) for f in self._facts())


def _side_names(message: Message) -> tuple[str, str]:
    """Its sender's, and its receiver's. A log does not say which of them we are."""
    if not message.item.direction:
        return f"from {wire.shown(message.get(49))}", f"from {wire.shown(message.get(56))}"
    return ("received", "sent") if message.item.direction == "received" else ("sent", "received")


def _lines(facts: dict[str, Any]) -> Iterator[str]:
    span = f"  {facts['first'][:19]}Z to {facts['last'][:19]}Z" if facts["first"] else ""
    yield facts["session"] + span
    sides = list(facts["messages"])
    rows: list[list[object]] = []
    for title, counts in (("Messages", facts["messages"]), ("Rejects", facts["rejects"])):
        totals = sum(map(Counter, counts.values()), Counter[str]())
        rows.append([title, *(sum(counts[side].values()) for side in sides)])
        rows += (
            [f"  {key}", *(counts[side].get(key, 0) for side in sides)]
            for key, _ in totals.most_common()
        )
    rows.append(["Possible repeats", *facts["repeats"].values()])
    rows.append(["Gaps", *(gaps["count"] for gaps in facts["gaps"].values())])
    yield from (
        f"  {line}" for line in (table([["", *sides], *rows]) if sides else ["No messages"])
    )
    for side, gaps in facts["gaps"].items():
        more = gaps["count"] - len(gaps["first"])
        if gaps["count"]:
            yield f"    {side}: {', '.join(gaps['first'])}" + (f" and {more} more" if more else "")
    yield f"  Disconnects: {_listed(facts['disconnects']) or 'none'}"
    if facts["other"]:
        yield f"  Also: {_listed(facts['other'])}"
    if facts["orders"]:
        yield f"  Orders: {facts['orders']}, with no report: {facts['orders'] - facts['answered']}"
    if delays := facts["first_report_ns"]:
        figures = ", ".join(f"{name} {duration(delay)}" for name, delay in delays.items())
        yield f"  Order to first report: {figures}"


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items())
