"""A dictionary as its file states it: with components, references by name, and its mistakes.

Readers produce it; overlays rewrite it; writers and the resolver consume it.
"""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass

from fixgen._diagnostics import Place
from fixgen._model import Value

MAX_COMPONENT_DEPTH = 50  # components and groups inside one another
FIXT = "FIXT.1.1"
BEGIN_STRINGS = ("FIX.4.0", "FIX.4.1", "FIX.4.2", "FIX.4.3", "FIX.4.4", FIXT)
APPL_VER_IDS = {"FIX.5.0": "7", "FIX.5.0SP1": "8", "FIX.5.0SP2": "9", "FIX.Latest": "10"}


@dataclass(frozen=True, slots=True)
class FieldDef:
    tag: int
    name: str
    type_name: str
    place: Place
    values: tuple[Value, ...] = ()
    open_values: bool = False
    length_tag: int | None = None  # of a data field, where the file states it
    base_name: str = ""  # of an Orchestra scenario, whose own name is BASE_SCENARIO
    doc: str = ""
    union: str = ""  # one of UNION_TYPES; open_values overrides it


@dataclass(frozen=True, slots=True)
class FieldRef:
    name: str
    required: bool
    place: Place
    constant: str | None = None
    ignored: bool = False
    doc: str = ""


@dataclass(frozen=True, slots=True)
class GroupRef:
    name: str  # of the counter
    required: bool
    place: Place
    members: tuple[Ref, ...]
    doc: str = ""


@dataclass(frozen=True, slots=True)
class ComponentRef:
    name: str
    required: bool
    place: Place


Ref = FieldRef | GroupRef | ComponentRef


@dataclass(frozen=True, slots=True)
class ComponentDef:
    name: str
    place: Place
    members: tuple[Ref, ...]


@dataclass(frozen=True, slots=True)
class MessageDef:
    name: str
    msg_type: str
    place: Place
    members: tuple[Ref, ...]
    doc: str = ""


@dataclass(frozen=True, slots=True)
class Source:
    version: str  # one of BEGIN_STRINGS or APPL_VER_IDS, or empty
    place: Place
    header: tuple[Ref, ...]
    trailer: tuple[Ref, ...]
    messages: tuple[MessageDef, ...]
    components: dict[str, ComponentDef]
    fields: tuple[FieldDef, ...]
    doc: str = ""


def unused_name(name: str, taken: Container[str]) -> str:
    """`name`, numbered if it is taken."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate
