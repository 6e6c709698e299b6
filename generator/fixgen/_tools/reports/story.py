"""An order's life as lines: each event, and where the order stands on each session."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from fixgen._tools.fix import times, wire
from fixgen._tools.reports.order import (
    DUPLICATE_ORDER,
    NEW_ORDERS,
    REQUESTS,
    SESSION_REJECTS,
    Order,
    item_of,
    lost_numbers,
    replayed_numbers,
)
from fixgen._tools.reports.words import duration, meaning
from fixgen._tools.table import table
from fixgen._tools.traffic.message import Message
from fixgen._tools.traffic.sources import Item

_REASONS = (103, 102, 373, 380)


@dataclass(slots=True)
class _State:
    """Of the order on one session."""

    status: str = ""
    quantities: str = ""
    unanswered: dict[bytes, Message] = field(default_factory=dict)  # by ClOrdID
    reports: set[tuple[bytes, bytes]] = field(default_factory=set)
    unsent: dict[int, Message] = field(default_factory=dict)  # reports, by MsgSeqNum
    lost: list[range] = field(default_factory=list)

    def take(self, message: Message) -> None:
        kind = message.msg_type
        if kind in REQUESTS:
            is_known = message.is_repeat and self.status
            if not is_known or message.get(11) in self.unanswered:
                self.unanswered[message.get(11)] = message
        elif kind in SESSION_REJECTS:
            for name, request in list(self.unanswered.items()):
                if request.number == message.get_number(45) or name == message.get(379):
                    del self.unanswered[name]
                    if request.msg_type in NEW_ORDERS and not self.status:
                        self.status = f"rejected: {_details(message)}"
        elif kind in (b"8", b"9"):
            self._take_report(message)

    def take_note(self, note: Item) -> None:
        self.lost.append(lost_numbers(note))
        replayed = replayed_numbers(note)
        self.unsent = {n: report for n, report in self.unsent.items() if n not in replayed}

    def _take_report(self, report: Message) -> None:
        if report.item.direction == "stored":
            self.unsent[report.number or 0] = report
        elif report.item.direction == "replayed":
            self.unsent.pop(report.number or 0, None)
        self.unanswered.pop(report.get(11), None)
        key = report.get(17), report.get(39)
        is_old = report.is_repeat and key in self.reports
        self.reports.add(key)
        is_about_a_request = report.msg_type == b"9" or report.get(103) == DUPLICATE_ORDER
        # A cancel reject says "rejected" of an order that the venue does not know.
        if is_old or (is_about_a_request and self.status and report.get(39) == b"8"):
            return
        self.status = meaning(report, 39) or self.status
        if report.msg_type == b"8":
            self.quantities = _quantities(report)
            if report.get(39) == b"8" and (why := ", ".join(_reasons(report))):
                self.status += f": {why}"

    def _is_lost(self, message: Message) -> bool:
        return any((message.number or 0) in numbers for numbers in self.lost)

    def _fate(self, request: Message) -> str:
        if self._is_lost(request):
            return "was lost"
        return (
            "was stored, and has no answer"
            if request.item.direction == "stored"
            else "has no answer"
        )

    def told(self) -> str:
        waiting = [
            f"{_type_name(request)} {wire.shown(name)} {self._fate(request)}"
            for name, request in self.unanswered.items()
        ]
        waiting += [
            f"{_type_name(report)} #{number} "
            + ("was lost" if self._is_lost(report) else "was stored, and has not been sent")
            for number, report in self.unsent.items()
        ]
        return "; ".join(filter(None, (self.status, self.quantities, *waiting))) or "unknown"


def _type_name(message: Message) -> str:
    return wire.shown(message.name.encode() if message.name else b"35=" + message.msg_type)


def _text(message: Message, tag: int) -> str:
    return wire.shown(message.get(tag))


def _quantities(report: Message) -> str:
    if not report.get(14):
        return ""
    total = f" of {_text(report, 38)}" if report.get(38) else ""
    has_price = report.get(14).strip(b"0.") and report.get(6).strip(b"0.")
    price = f" at an average of {_text(report, 6)}" if has_price else ""
    left = f", {_text(report, 151)} open" if report.get(151).strip(b"0.") else ""
    return f"{_text(report, 14)}{total} filled{price}{left}"


def _reasons(message: Message) -> Iterator[str]:
    yield from (meaning(message, tag) for tag in _REASONS if message.get(tag))
    if tag := message.get_number(371):
        yield wire.shown(message.catalog.label(tag).encode())
    if message.get(58):
        yield f'"{_text(message, 58)}"'


def _details(message: Message) -> str:
    name = _text(message, 11) + (f" for {_text(message, 41)}" if message.get(41) else "")
    parts = []
    if message.msg_type in REQUESTS:
        terms = [meaning(message, 54), _text(message, 38), _text(message, 55)]
        terms += [meaning(message, 40), _text(message, 44), meaning(message, 59)]
        parts = [" ".join(filter(None, terms))]
    elif message.msg_type == b"8":
        kind, status = meaning(message, 150), meaning(message, 39)
        traded = message.get(32).strip(b"0.")
        kind += f" {_text(message, 32)} at {_text(message, 31)}" if traded else ""
        parts = [kind.strip(), "" if status == kind else f"now {status}"]
        parts += [f"OrderID {_text(message, 37)}" if message.get(150) == b"0" else ""]
    elif message.msg_type == b"9":
        parts = [f"still {meaning(message, 39)}" if message.get(39) != b"8" else ""]
    text = ", ".join(filter(None, (*parts, *_reasons(message))))
    repeat = " (possible repeat)" if message.is_repeat else ""
    return ": ".join(filter(None, (name, text))) + repeat


class Story:
    def __init__(self, order: Order, wanted: bytes) -> None:
        self._name = wire.shown(wanted)
        self._events: list[dict[str, object]] = []
        self._gaps: list[int | None] = []
        states: dict[str, tuple[str, _State]] = {}
        previous = None
        for _, event in order.events:
            item = item_of(event)
            gap = None if previous is None or item.time is None else item.time - previous
            previous = previous if item.time is None else item.time
            self._gaps.append(gap)
            self._events.append(_event(event, item))
            if isinstance(event, Message):
                states.setdefault(event.pair, (event.session, _State()))[1].take(event)
            elif event.session in states:
                states[event.session][1].take_note(event)
        self._states = {session: state.told() for session, state in states.values()}

    def text(self, *, timestamps: bool) -> str:
        rows = [
            (
                *([event["time"] or "-"] if timestamps else []),
                "" if gap is None else f"{'+' * (gap >= 0)}{duration(gap)}",
                event["session"],
                event["direction"],
                "" if event["number"] is None else f"#{event['number']}",
                event["name"],
                event["details"],
            )
            for event, gap in zip(self._events, self._gaps, strict=True)
        ]
        finals = [f"Final state on {session}: {state}" for session, state in self._states.items()]
        return "\n".join([f"Order {self._name}", *table(rows), *finals, ""])

    def json(self) -> str:
        events = [e | {"since_last_ns": g} for e, g in zip(self._events, self._gaps, strict=True)]
        return json.dumps({"order": self._name, "events": events, "final": self._states}) + "\n"


def _event(event: Message | Item, item: Item) -> dict[str, object]:
    time = None if item.time is None else times.to_text(item.time)
    message = event if isinstance(event, Message) else None
    noted = "lost" if lost_numbers(item) else "replayed"
    return {
        "time": time,
        "session": event.session,
        "direction": item.direction if message else noted,
        "number": message.number if message else None,
        "type": message.msg_type.decode(errors="backslashreplace") if message else None,
        "name": _type_name(message) if message else "",
        "details": _details(message) if message else item.event,
    }
