"""The rows of cells that the runtime's column validator looks up; see its tag_cell.hpp."""

from __future__ import annotations

import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

ROW_SIZE = 4096
_TAG_SHIFT = 13
_TAG_LIMIT = (1 << 32 - _TAG_SHIFT) - 1
_REQUIRED = 1 << 12
_PLAIN = 1 << 31

_NAMED = {c: _PLAIN >> n for n, c in enumerate(string.digits + "ABCDEFGHIJKLMNOPY", start=1)}
_OTHER_CHARACTER, _INTEGER, _DECIMAL, _TEXT = (_PLAIN >> n for n in range(28, 32))


def _characters(texts: Iterable[str]) -> int:
    return sum(_NAMED.get(text, 0) for text in set(texts))


_DIGIT = _characters(string.digits)
_ANYTHING = _PLAIN - 1
_BY_KIND = {
    "Text": _ANYTHING,
    "Ignored": _ANYTHING,
    "Char": _characters(_NAMED) | _OTHER_CHARACTER,
    "MultiChar": _characters(_NAMED),
    "MultiText": _characters(_NAMED),
    "Bool": _characters("YN"),
    "Int": _DIGIT | _INTEGER,
    "Unsigned": _DIGIT | _INTEGER,
    "Decimal": _DIGIT | _INTEGER | _DECIMAL,
}


@dataclass(frozen=True, slots=True)
class Cell:
    place: int
    admits: int


def admitted(kind: str, values: Iterable[str] | None) -> int:
    """A cell's `admits`, given the runtime's name for the kind and the enum's wire values."""
    if kind in ("Group", "Length", "Data"):
        return _DIGIT | _INTEGER if kind == "Length" else 0
    return _PLAIN | _BY_KIND.get(kind, 0) & (_ANYTHING if values is None else _characters(values))


def row_of(members: Sequence[tuple[int, bool, int]]) -> dict[int, Cell]:
    """The cells by their place in the row, from each slot's tag, requiredness and `admits`."""
    row: dict[int, Cell] = {}
    for slot, (tag, required, admits) in sorted(enumerate(members), key=lambda item: item[1]):
        if tag < _TAG_LIMIT:
            cell = Cell(tag << _TAG_SHIFT | required * _REQUIRED | slot, admits)
            row.setdefault(tag % ROW_SIZE, cell)
    return row


class Rows:
    """Lays rows over each other, each at the first start where its cells fall on free ones."""

    _REACH = 8 * ROW_SIZE  # cells further back are too crowded to be worth searching

    def __init__(self) -> None:
        self._cells: dict[int, Cell] = {}
        self._taken = 0  # a bit for each cell
        self._starts = 0

    def add(self, row: dict[int, Cell]) -> int:
        """Gives the row's start."""
        first = max(0, self._taken.bit_length() - self._REACH)
        taken, blocked = self._taken >> first, self._starts >> first
        for place in row:
            blocked |= taken >> place
        start = first + (~blocked & blocked + 1).bit_length() - 1
        self._starts |= 1 << start
        self._taken |= sum(1 << place for place in row) << start
        self._cells.update((start + place, cell) for place, cell in row.items())
        return start

    @property
    def size(self) -> int:
        return self._starts.bit_length() + ROW_SIZE

    def cells(self) -> list[Cell | None]:
        """Up to the last one that is taken."""
        return [self._cells.get(index) for index in range(self._taken.bit_length())]
