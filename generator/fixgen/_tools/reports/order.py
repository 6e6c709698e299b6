"""Finds the messages of an order, under all its identifiers and on all its sessions."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from fixgen._tools.traffic.message import Message, Reading
from fixgen._tools.traffic.sources import Item
from fixgen._tools.traffic.spool import Spool

NEW_ORDERS = frozenset({b"D", b"AB", b"E", b"s"})
REQUESTS = NEW_ORDERS | {b"F", b"G", b"H", b"AC", b"t", b"u"}
SESSION_REJECTS = frozenset({b"3", b"j"})
DUPLICATE_ORDER = b"6"  # an OrdRejReason(103) that says nothing of the first order
_FINAL_STATUSES = frozenset({b"2", b"4", b"8", b"C"})
_PLACEHOLDERS = frozenset({b"", b"0", b"-1", b"NONE", b"N/A", b"NA", b"UNKNOWN", b"[N/A]"})
_IDENTIFIER = re.compile(rb"\x01(11|41|37|17|526|379|45|34)=([^\x01]*)")
_LOST = re.compile(r"Lost outbound messages (\d{1,20}) to (\d{1,20})\b")
_REPLAYED = re.compile(r"wire omitted: .*?replayed messages \((\d{1,20}) to (\d{1,20})\)")
_DAY = 86_400 * 10**9
_CLOCK_SKEW = 10**9
_BYTES_IN_MEMORY = 2 << 20


@dataclass(slots=True, eq=False)
class Order:
    events: list[tuple[int, Message | Item]] = field(default_factory=list)  # an Item is a note
    names: set[bytes] = field(default_factory=set)
    is_final: bool = False
    is_refused: bool = False  # by a Reject or a BusinessMessageReject
    joined_to: Order | None = None

    def whole(self) -> Order:
        order = self
        while order.joined_to:
            order = order.joined_to
        return order


class OrderSearch:
    """Any identifier may lead to messages before it, so they are kept for further passes."""

    def __init__(self, wanted: bytes, reading: Reading) -> None:
        self._wanted = wanted
        self._reading = reading
        self._spool = Spool[tuple[tuple[bytes, ...], tuple[object, ...]]](_BYTES_IN_MEMORY)

    def add(self, event: Message | Item) -> None:
        item = item_of(event)
        keys = () if item.direction in ("garbled", "refused") else _keys(item.message)
        if keys or lost_numbers(item) or replayed_numbers(item):
            self._spool.append((keys, tuple(item)), len(item.message) + len(item.event))

    def orders(self) -> list[Order]:
        """Several, if sessions or days share the identifier."""
        keys = {self._wanted}
        while True:
            orders = [o for o in _Linker().orders(self._having(keys)) if self._wanted in o.names]
            messages = (e for o in orders for _, e in o.events if isinstance(e, Message))
            more = {key for message in messages for key in _keys(message.item.message)} - keys
            if not more:
                return orders
            keys |= more

    def _having(self, wanted: set[bytes]) -> Iterator[Message | Item]:
        for keys, parts in self._spool:
            if not keys or not wanted.isdisjoint(keys):
                item = Item._make(parts)
                yield self._reading.message(item) if keys else item


def lost_numbers(note: Item) -> range:
    return _numbers(_LOST.match(note.event))


def replayed_numbers(note: Item) -> range:
    """Of replays that came too fast for the journal to show each."""
    return _numbers(_REPLAYED.match(note.event))


def _numbers(found: re.Match[str] | None) -> range:
    return range(int(found[1]), int(found[2]) + 1) if found else range(0)


def _keys(message: bytes) -> tuple[bytes, ...]:
    """All that could link a message to another. `_Linker` decides whether it does."""
    found = _IDENTIFIER.findall(message)
    names = [
        value
        for tag, value in found
        if tag in (b"11", b"41", b"526", b"379") or (tag in (b"37", b"17") and _is_real(value))
    ]
    numbers = dict(found)
    if b"45" in numbers:
        return (*names, b"#" + numbers[b"45"].lstrip(b"0"))
    is_request = names and b"17" not in numbers and b"34" in numbers
    return (*names, b"#" + numbers[b"34"].lstrip(b"0")) if is_request else tuple(names)


def _is_real(identifier: bytes) -> bool:
    return identifier.upper() not in _PLACEHOLDERS


class _Linker:
    """An identifier holds within one session, and leads to the latest order that had it."""

    def __init__(self) -> None:
        self._all: list[Order] = []
        self._by_name: dict[tuple[object, ...], Order] = {}
        self._by_number: dict[tuple[str, int | None], tuple[Order, Message]] = {}
        self._placed: list[tuple[Order, Message]] = []

    def orders(self, events: Iterable[Message | Item]) -> list[Order]:
        for position, event in enumerate(events):
            orders = self._place(event) if isinstance(event, Message) else self._concerned(event)
            for order in {order.whole() for order in orders}:
                order.events.append((position, event))
        _join_forwarded(self._placed)
        for order in self._all:
            order.events = sorted(dict(order.events).items(), key=_causal_order)
        return [order for order in self._all if not order.joined_to]

    def _concerned(self, note: Item) -> Iterator[Order]:
        numbers = lost_numbers(note) or replayed_numbers(note)
        for (_, number), (order, message) in self._by_number.items():
            item = message.item
            is_ours = item.session == note.session and item.direction != "received"
            if is_ours and (number or 0) in numbers:
                yield order

    def _place(self, message: Message) -> list[Order]:
        session = message.pair
        if message.msg_type in SESSION_REJECTS:
            return self._rejected(message)
        names = message.get_all(11)
        if len(names) > 1:  # a list or a cross, whose orders have each a life of their own
            orders = [self._order(message, [(session, 11, name)]) for name in names]
        else:
            keys = [(session, 11, name) for name in (*names, *message.get_all(41)[:1])]
            order_id = message.get(37)
            keys += [(session, 37, order_id)] if _is_real(order_id) else []
            if not keys:
                return []
            orders = [self._order(message, keys)]
            self._placed.append((orders[0], message))
        for order in orders:
            self._by_number[message.route, message.number] = order, message
            order.whole().names.update(message.get_all(526))
            if message.msg_type == b"8" and message.get(103) != DUPLICATE_ORDER:
                order.whole().is_final = message.get(39) in _FINAL_STATUSES
        return orders

    def _rejected(self, reject: Message) -> list[Order]:
        found = self._by_number.get((reject.reverse_route, reject.get_number(45)))
        if found and reject.get(372) in (b"", found[1].msg_type):
            order = found[0].whole()
            order.is_refused = found[1].msg_type in NEW_ORDERS and len(order.events) == 1
            return [order]
        named = self._by_name.get((reject.pair, 11, reject.get(379)))
        return [named] if named else []

    def _order(self, message: Message, keys: list[tuple[str, int, bytes]]) -> Order:
        known = [self._by_name[key].whole() for key in keys if key in self._by_name]
        if message.msg_type in NEW_ORDERS and not message.is_repeat:
            known = [order for order in known if not _is_over(order, message)]
        if not known:
            self._all.append(Order())
        order, *others = known or self._all[-1:]
        for other in others:
            order = _joined(order, other)
        self._by_name.update(dict.fromkeys(keys, order))
        order.names.update(name for *_, name in keys)
        return order


def _join_forwarded(placed: list[tuple[Order, Message]]) -> None:
    """A request that went out follows one that came in with its ClOrdID(11), or with its
    SecondaryClOrdID(526) as that. A report follows one with its ExecID(17).
    """
    by_name: dict[tuple[bytes, bytes], list[tuple[Order, Message]]] = defaultdict(list)
    for order, message in placed:
        if name := _own_name(message):
            by_name[message.msg_type, name].append((order, message))
    forwarded: set[Message] = set()
    for order, message in placed:
        names = {_own_name(message), message.get(526) if message.msg_type in REQUESTS else b""}
        sources = [
            (
                _doubts(earlier, message),
                source.is_refused,
                earlier in forwarded,
                at,
                source,
                earlier,
            )
            for name in sorted(names)
            for at, (source, earlier) in enumerate(by_name.get((message.msg_type, name), ()))
            if not message.is_repeat and _may_be_forwarded(earlier, message)
        ]
        if sources:
            *_, source, earlier = min(sources, key=lambda candidate: candidate[:4])
            forwarded.add(earlier)
            _joined(source, order)


def _own_name(message: Message) -> bytes:
    if message.msg_type in REQUESTS:
        return message.get(11)
    return message.get(17) if message.msg_type == b"8" and _is_real(message.get(17)) else b""


def _delay(earlier: Message, later: Message) -> int:
    return (later.item.time or 0) - (earlier.item.time or 0)


def _may_be_forwarded(earlier: Message, later: Message) -> bool:
    if earlier.pair == later.pair or not -_CLOCK_SKEW <= _delay(earlier, later) < _DAY:
        return False
    # Venues number their reports alike, so an ExecID alone proves little.
    alike = (37, 39, 14) if later.msg_type == b"8" else (54,)
    if any(earlier.get(tag) != later.get(tag) for tag in alike):
        return False
    if earlier.item.direction and later.item.direction:
        return earlier.item.direction == "received" and later.item.direction != "received"
    if earlier.get(56) == later.get(49):
        return True
    are_strangers = {earlier.get(49), earlier.get(56)}.isdisjoint((later.get(49), later.get(56)))
    return are_strangers and _delay(earlier, later) >= 0


def _doubts(earlier: Message, later: Message) -> tuple[int, bool]:
    """For choosing among clients that use the same ClOrdID."""
    differences = sum(earlier.get(tag) != later.get(tag) for tag in (1, 38, 40, 44, 55))
    return differences, _delay(earlier, later) > _CLOCK_SKEW


def _is_over(order: Order, new: Message) -> bool:
    """Whether a new order that has its ClOrdID is another one, and no duplicate."""
    _, last = max(order.events, key=lambda event: event[0], default=(0, new))
    then = item_of(last).time or 0
    return order.is_final or order.is_refused or then // _DAY != (new.item.time or 0) // _DAY


def _causal_order(placed: tuple[int, Message | Item]) -> tuple[int, bool, int]:
    """A worker gives one time to a message and to those that it causes."""
    position, event = placed
    item = item_of(event)
    return item.time or 0, item.direction != "received", position


def item_of(event: Message | Item) -> Item:
    return event.item if isinstance(event, Message) else event


def _joined(first: Order, second: Order) -> Order:
    first, second = first.whole(), second.whole()
    if first is not second:
        first.events += second.events
        first.names |= second.names
        second.events, second.joined_to = [], first
    return first
