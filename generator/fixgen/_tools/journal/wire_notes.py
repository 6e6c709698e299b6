"""The engine's notes on what crossed the wire and is no numbered record."""

from __future__ import annotations

_DIRECTIONS = {
    b"wire sent replay": "replayed",
    b"wire sent gap fill": "gap-filled",
    b"wire sent reset": "sent",
    b"wire sent refusal": "refusal",
    b"wire received refused": "refused",
    b"wire received garbled": "garbled",
}


def noted_message(note: bytes) -> tuple[str, bytes] | None:
    """A word for which way it went, and its bytes. A long one is cut short."""
    prefix, _, message = note.partition(b": ")
    return (_DIRECTIONS[prefix], message) if prefix in _DIRECTIONS and message else None
