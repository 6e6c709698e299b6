"""The resolved dictionary: all that a back end sees.

Components are flattened and every quirk is settled. Names are still the dictionary's own text;
making them safe for C++ is the emitter's job.
"""

from __future__ import annotations

import dataclasses
import enum
from dataclasses import dataclass, field

MAX_TAG = 9_999_999  # "tag=" fits one 64-bit word
MAX_MEMBERS = 4_000  # in one group, or in one message with its header and trailer
MAX_GROUP_DEPTH = 14
MAX_MSG_TYPE_LENGTH = 8
RESERVED_FROM = {"Reserved100Plus": 100, "Reserved1000Plus": 1000, "Reserved4000Plus": 4000}
UNION_TYPES = ("Qty", "Tenor", *RESERVED_FROM)


class Kind(enum.Enum):
    """What a value looks like on the wire. Several FIX types share one kind."""

    TEXT = "Text"
    CHAR = "Char"
    BOOL = "Bool"
    INT = "Int"
    UNSIGNED = "Unsigned"  # SeqNum, Length, NumInGroup, TagNum
    DAY_OF_MONTH = "DayOfMonth"
    DECIMAL = "Decimal"
    TIMESTAMP = "Timestamp"
    TIME_OF_DAY = "TimeOfDay"  # UTCTimeOnly, LocalMktTime
    DATE = "Date"  # UTCDateOnly, LocalMktDate
    MONTH_YEAR = "MonthYear"
    ZONED_TIME = "ZonedTime"
    ZONED_TIMESTAMP = "ZonedTimestamp"
    MULTI_CHAR = "MultiChar"
    MULTI_TEXT = "MultiText"
    DATA = "Data"


@dataclass(frozen=True, slots=True)
class Value:
    """One enum value. `name` may be empty, prose, or the same as another value's."""

    wire: str
    name: str
    doc: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Field:
    """A field. Its values are distinct and well-formed for its kind."""

    tag: int
    name: str
    kind: Kind
    type_name: str = field(default="", compare=False)  # the FIX type, for comments: "Price"
    values: tuple[Value, ...] = ()
    open_values: bool = False  # any well-formed value is valid, listed or not
    doc: str = field(default="", compare=False)
    base_name: str = ""  # of an Orchestra scenario: "Side" for "Side_Limit"; accessors use it
    union: str = ""  # one of UNION_TYPES, whose values are valid too; never with open_values


@dataclass(frozen=True, slots=True)
class Member:
    """A field in its place. A group is its counter, with `entry` set."""

    field: Field
    required: bool = False  # always; see Condition for optional components
    entry: Scope | None = None
    length_tag: int | None = None  # of a DATA member: a member of the same scope, listed before it
    constant: str | None = None  # the only value allowed
    ignored: bool = False  # accepted unchecked, and given no accessor
    doc: str = dataclasses.field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Condition:
    """An optional component: once any tag of `present` appears, all of `required` must."""

    present: frozenset[int]
    required: frozenset[int]


@dataclass(frozen=True, slots=True)
class Scope:
    """A header, body, trailer or group entry. Tags are distinct within it.

    An entry has at least one member; the first is its delimiter, and is required.
    """

    members: tuple[Member, ...] = ()
    conditions: tuple[Condition, ...] = ()


@dataclass(frozen=True, slots=True)
class Subject:
    """A field that a rule speaks of. Depth 0 is the message, 1 the entry in hand, and so on."""

    tag: int
    depth: int
    field: Field = dataclasses.field(compare=False)


@dataclass(frozen=True, slots=True)
class Present:
    """A field is there; or, with a name, any field of that component."""

    subjects: tuple[Subject, ...]
    component: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Comparison:
    """False if a field is absent, whatever the operator."""

    subject: Subject
    operator: str  # ==, !=, <, <=, > or >=
    other: Subject | str  # a field, or a value as on the wire


@dataclass(frozen=True, slots=True)
class Among:
    """The field has one of these values; if it is a list, any of its items has."""

    subject: Subject
    values: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class InEntry:
    """An entry of the group meets the condition: the one numbered from 1, or with 0 any."""

    counter: Subject
    number: int
    condition: Expression


@dataclass(frozen=True, slots=True)
class Not:
    operand: Expression


@dataclass(frozen=True, slots=True)
class And:
    operands: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Or:
    operands: tuple[Expression, ...]


Expression = Present | Comparison | Among | InEntry | Not | And | Or


class Demand(enum.Enum):
    """What a rule asks of its field. The last three ask nothing of one that is absent."""

    REQUIRED = "required"
    FORBIDDEN = "forbidden"
    LENGTH = "length"  # in bytes
    RANGE = "range"  # of a counter, this limits the group's entries
    VALUES = "values"


@dataclass(frozen=True, slots=True)
class Rule:
    """A demand on one field, of the message or of every entry that `groups` leads to."""

    groups: tuple[Subject, ...]  # counters, from the outermost
    subject: Subject
    demand: Demand
    when: Expression | None = None
    least: str | None = None  # of a length or a range, as on the wire; both are inclusive
    most: str | None = None
    values: tuple[str, ...] = ()

    @property
    def reason(self) -> int:
        """The SessionRejectReason(373) for breaking it."""
        return {Demand.REQUIRED: 1, Demand.FORBIDDEN: 2}.get(self.demand, 5)


@dataclass(frozen=True, slots=True)
class Message:
    """A message. Its body shares no top-level tag with the header or the trailer."""

    name: str
    msg_type: str
    body: Scope
    doc: str = field(default="", compare=False)
    rules: tuple[Rule, ...] = ()  # its header's and groups' too; the first broken one is reported


@dataclass(frozen=True, slots=True)
class Origin:
    """A source file, as the engine matches it against the DataDictionary settings."""

    stem: str
    crc32s: tuple[int, ...]  # see input_files.fingerprint; a bundled version adds its source's


@dataclass(frozen=True, slots=True)
class Dictionary:
    """A dictionary with its transport merged in, and its overlay and selection applied.

    The header starts 8, 9, 35 and holds 49, 56, 34, 52, 43 and 122; the trailer ends with 10.
    `fields` and `all_message_names` do not depend on which messages were selected.
    """

    begin_string: str  # empty when the file does not say
    appl_ver_id: str  # wire value of ApplVerID(1128), such as "9"; empty before FIX 5
    fields: tuple[Field, ...]  # distinct names; a tag repeats only for Orchestra scenarios
    header: Scope
    trailer: Scope
    messages: tuple[Message, ...]  # distinct names and MsgTypes
    all_message_names: tuple[str, ...]
    origin: Origin = field(compare=False)
    transport_origin: Origin | None = field(default=None, compare=False)
    check_writers: bool = False  # writers apply the rules too
    doc: str = field(default="", compare=False)
