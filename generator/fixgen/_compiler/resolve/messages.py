"""Settles the list of messages: repeats, names, and the user's selection."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.model import MAX_MSG_TYPE_LENGTH
from fixgen._compiler.source import MessageDef, Source, unused_name

MAX_MESSAGES = 2_000
_MSG_TYPE = re.compile(rf"[ -~]{{1,{MAX_MSG_TYPE_LENGTH}}}")


def distinct_messages(source: Source, diagnostics: Diagnostics) -> tuple[MessageDef, ...]:
    if len(source.messages) > MAX_MESSAGES:
        diagnostics.fail(source.place, f"more messages than the limit of {MAX_MESSAGES}")
    by_type: dict[str, MessageDef] = {}
    names: set[str] = set()
    for message in source.messages:
        name, msg_type, place = message.name, message.msg_type, message.place
        if not msg_type:
            diagnostics.warn(place, f"message {name} has no MsgType; dropped")
        elif not _MSG_TYPE.fullmatch(msg_type):
            diagnostics.error(
                place,
                f'message {name} has the MsgType "{msg_type}"; '
                f"the limit is {MAX_MSG_TYPE_LENGTH} printable ASCII characters",
            )
        elif msg_type in by_type:
            diagnostics.warn(
                place,
                f"MsgType {msg_type} is defined twice; keeping {by_type[msg_type].name} "
                f"(line {by_type[msg_type].place.line})",
            )
        else:
            if not name or name in names:
                cause = f"two messages are named {name}" if name else "a message has no name"
                name = unused_name(f"{name or 'Message'}_{msg_type}", names)
                diagnostics.warn(place, f"{cause}; MsgType {msg_type} becomes {name}")
            names.add(name)
            by_type[msg_type] = replace(message, name=name)
    if not source.messages:
        diagnostics.error(source.place, "the file defines no messages, so there is nothing to use")
    elif not any(message.msg_type for message in source.messages):
        diagnostics.error(source.place, "no message has a MsgType, so none can be sent as FIX")
    return tuple(by_type.values())


def find_message(messages: tuple[MessageDef, ...], wanted: str) -> MessageDef | None:
    """By name, by MsgType, or by name as it is spelled in C++."""
    for matches in (
        (message for message in messages if message.name == wanted),
        (message for message in messages if message.msg_type == wanted),
        (message for message in messages if folded(message.name) == folded(wanted) != ""),
    ):
        if found := next(matches, None):
            return found
    return None


def select_messages(
    messages: tuple[MessageDef, ...], wanted: Iterable[tuple[str, Place]], diagnostics: Diagnostics
) -> set[str]:
    """The MsgTypes of the wanted messages."""
    msg_types = set()
    for name, place in wanted:
        if message := find_message(messages, name):
            msg_types.add(message.msg_type)
        else:
            hint = diagnostics.suggest(name, (message.name for message in messages))
            diagnostics.error(place, f"cannot select {name}: there is no such message{hint}")
    return msg_types


def folded(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()
