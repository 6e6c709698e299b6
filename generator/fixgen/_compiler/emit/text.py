"""A dictionary's text as C++ comments and literals, from which it cannot break out."""

import functools
import textwrap
from collections.abc import Iterable

from fixgen._compiler.emit.cells import Cell

_WIDTH = 100
_MAX_DOC = 600


@functools.cache
def plain(text: str) -> str:
    """One line that is safe in a `//` comment: no control character, splice or trigraph."""
    text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    while "??" in text:
        text = text.replace("??", "?")
    return text + "." if text.endswith("\\") else text


@functools.cache
def comment(text: str, indent: int = 0) -> str:
    """`///` lines, each with its line end; nothing for no text."""
    text = plain(text)
    if len(text) > _MAX_DOC:
        text = text[:_MAX_DOC].rsplit(" ", 1)[0] + " ..."
    lines = textwrap.wrap(text, _WIDTH - indent - 5, break_on_hyphens=False)
    return "".join(f"{' ' * indent}/// {plain(line)}\n" for line in lines)


def _escaped(text: str, quote: str) -> str:
    def escape(byte: int) -> str:
        if chr(byte) in (quote, "\\", "?"):
            return "\\" + chr(byte)
        return chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}"

    return quote + "".join(map(escape, text.encode())) + quote


def string(text: str) -> str:
    return _escaped(text, '"')


def character(text: str) -> str:
    return _escaped(text, "'")


def numbers(values: Iterable[int], per_line: int = 16, spec: str = "d") -> str:
    """The indented lines of an array's initialiser."""
    items = [format(value, spec) for value in values]
    lines = (", ".join(items[at : at + per_line]) for at in range(0, len(items), per_line))
    return "\n".join(f"    {line}," for line in lines)


def cells(values: Iterable[Cell | None]) -> str:
    """The same for an array of TagCell."""
    items = ("{}," if c is None else f"{{{c.place:#x}, {c.admits:#x}}}," for c in values)
    lines, line = [], "   "
    for item in items:
        if len(line) + len(item) >= 100:
            lines.append(line)
            line = "   "
        line += f" {item}"
    return "\n".join([*lines, line])
