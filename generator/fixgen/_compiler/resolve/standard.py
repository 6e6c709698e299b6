"""What the FIX standard says of a field that a dictionary uses without defining it."""

from __future__ import annotations

import functools
import re

from fixgen import _paths

_DEFINITION = re.compile(r'<field number="(\d+)" name="(\w+)" type="(\w+)"')


@functools.cache
def _definitions() -> dict[str, tuple[str, str]]:
    # FIX 4.2 has the names that later versions changed or dropped.
    files = (_paths.DICTIONARIES / f"{name}.xml" for name in ("FIX42", "FIXT11", "FIX50SP2"))
    return {
        name: (tag, type_name)
        for file in files
        for tag, name, type_name in _DEFINITION.findall(file.read_text(encoding="utf-8"))
    }


def overlay_line(name: str) -> str | None:
    """The overlay line that gives `name` its standard definition, if it has one."""
    if name not in _definitions():
        return None
    tag, type_name = _definitions()[name]
    return f'field.{name} = {{ tag = {tag}, type = "{type_name}" }}'
