"""A dictionary as its file states it: with components, references by name, and its mistakes.

Readers produce it; overlays rewrite it; writers and the resolver consume it.
"""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field

from fixgen._compiler.diagnostics import Place
from fixgen._compiler.model import Demand, Value

MAX_COMPONENT_DEPTH = 50  # components and groups inside one another
COPY_MARK = "\0"  # between a component's name and what tells its copy apart; XML cannot hold it
FIXT = "FIXT.1.1"
BEGIN_STRINGS = ("FIX.4.0", "FIX.4.1", "FIX.4.2", "FIX.4.3", "FIX.4.4", FIXT)
APPL_VER_IDS = {"FIX.5.0": "7", "FIX.5.0SP1": "8", "FIX.5.0SP2": "9", "FIX.Latest": "10"}


@dataclass(frozen=True, slots=True)
class RuleDef:
    """A demand on the field, group or component that it hangs on, as in Orchestra."""

    demand: Demand
    place: Place = field(compare=False)
    when: str = ""  # in Score
    least: str | None = None
    most: str | None = None
    values: tuple[str, ...] = ()
    msg_type: str = ""  # of the one message that an overlay wrote it for
    spelling: str = ""  # in an Orchestra file, such as "<rule>"; empty for an overlay's
    when_place: Place | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Choice:
    """Orchestra's `which`: at least one of the members must be present, or exactly one."""

    only_one: bool
    place: Place = field(compare=False)
    spelling: str = "which"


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
    rules: tuple[RuleDef, ...] = ()  # wherever it is used


@dataclass(frozen=True, slots=True)
class FieldRef:
    name: str
    required: bool
    place: Place
    constant: str | None = None
    ignored: bool = False
    doc: str = ""
    rules: tuple[RuleDef, ...] = ()


@dataclass(frozen=True, slots=True)
class GroupRef:
    name: str  # of the counter
    required: bool
    place: Place
    members: tuple[Ref, ...]
    doc: str = ""
    rules: tuple[RuleDef, ...] = ()
    choice: Choice | None = None


@dataclass(frozen=True, slots=True)
class ComponentRef:
    name: str
    required: bool
    place: Place
    rules: tuple[RuleDef, ...] = ()


Ref = FieldRef | GroupRef | ComponentRef


@dataclass(frozen=True, slots=True)
class ComponentDef:
    name: str
    place: Place
    members: tuple[Ref, ...]
    choice: Choice | None = None


@dataclass(frozen=True, slots=True)
class MessageDef:
    name: str
    msg_type: str
    place: Place
    members: tuple[Ref, ...]
    doc: str = ""
    choice: Choice | None = None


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
    orchestra_rules: bool = False  # the file's own rules are enforced, as an overlay's always are
    describe_rules: bool = False  # they are resolved even if not enforced; a wrong one only warns
    check_writers: bool = False


def unused_name(name: str, taken: Container[str]) -> str:
    """`name`, numbered if it is taken."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate
