"""One order for a group's members, from the pairs that were seen side by side."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from fixgen._tools.learn.sightings import Seen


class Order:
    """Of pairs that contradict each other, those that fit `present` win, and then the commoner."""

    def __init__(self, present: Sequence[int], pairs: Mapping[tuple[int, int], Seen]) -> None:
        self._present = present
        self._before: dict[int, list[int]] = defaultdict(list)
        self.overruled: list[tuple[int, int]] = []
        self.changes: list[Seen] = []  # of the pairs that `present` does not allow
        slots = {tag: slot for slot, tag in enumerate(present)}
        ranked = sorted(pairs, key=lambda p: (slots[p[0]] > slots[p[1]], -pairs[p].times))
        for first, second in ranked:
            # Pairs that fit cannot make a cycle among themselves.
            if slots[first] > slots[second]:
                if second in self._with_predecessors([first]):
                    self.overruled.append((first, second))
                    continue
                self.changes.append(pairs[first, second])
            self._before[second].append(first)

    def tags(self, delimiter: int) -> list[int]:
        return list(self._with_predecessors([delimiter, *self._present]))

    def _with_predecessors(self, tags: Sequence[int]) -> dict[int, None]:
        ordered: dict[int, None] = {}
        pending = list(reversed(tags))
        while pending:
            if waiting := [tag for tag in self._before[pending[-1]] if tag not in ordered]:
                pending += waiting
            else:
                ordered[pending.pop()] = None
        return ordered
