"""Durations and coded values, for people."""

from __future__ import annotations

import re

from fixgen._tools.fix import wire
from fixgen._tools.traffic.message import Message

_UNITS = ((10**9, "s"), (10**6, "ms"), (10**3, "us"))


def duration(nanoseconds: int) -> str:
    """To three digits, or from 100 seconds up to the second."""
    size = abs(nanoseconds)
    if size >= 100 * 10**9:
        minutes, seconds = divmod(round(size / 10**9), 60)
        hours = f"{minutes // 60}h" if minutes >= 60 else ""
        return f"{'-' * (nanoseconds < 0)}{hours}{minutes % 60}m{seconds:02}s"
    scale, unit = next((pair for pair in _UNITS if size >= 0.9995 * pair[0]), (1, "ns"))
    return f"{nanoseconds / scale:.3g}{unit}" if size else "0"


def meaning(message: Message, tag: int) -> str:
    """A field's value in lower-case words, or as it is if the dictionary has no name for it."""
    value = message.get(tag)
    name = message.catalog.meaning(tag, value)
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()
    return wire.shown(words.encode() or value)
