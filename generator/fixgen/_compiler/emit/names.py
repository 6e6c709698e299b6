"""C++ names from a dictionary's names. They never depend on which messages were selected."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterable

from fixgen._compiler.emit import reserved
from fixgen._compiler.model import Dictionary, Field

_MAX_WORDS = 16  # descriptions can be whole paragraphs
_MAX_WORD = 48
_WORD = re.compile(
    r"""[A-Z]{2,}s(?![a-z])\d*          # IDs
      | [A-Z]{2,}(?=id$|non)            # IOIid, XMLnonFIX
      | [A-Z]+(?![a-z])\d* | [A-Z]?[a-z]+\d* | \d+""",
    re.VERBOSE,
)
_ACRONYM_ID = re.compile(r"(?<![A-Z])([A-Z]{2,}[^ABLa-z\W\d_])ID(?![A-Za-z])")  # IOIID, not VALID
_UNUSABLE = reserved.KEYWORDS | reserved.LOWER_MACROS


def _ascii(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def _words(text: str) -> list[str]:
    words: list[str] = _WORD.findall(_ascii(text).replace("'", ""))
    return [word[:_MAX_WORD] for word in words[:_MAX_WORDS]]


@functools.cache
def snake(text: str) -> str:
    """`NoPartyIDs` gives `no_party_ids`."""
    return "_".join(_words(_ACRONYM_ID.sub(r"\1_ID", text))).lower()


def pascal(text: str) -> str:
    """`SELL_SHORT` and `sell short` give `SellShort`."""
    return "".join(word.capitalize() for word in _words(text))


def _starting_with_letter(name: str, prefix: str) -> str:
    return name if name[:1].isalpha() else prefix + name


def _as_written(name: str, prefix: str) -> str:
    """The dictionary's own spelling, less its spaces and punctuation."""
    parts = re.findall(r"[A-Za-z0-9]+", _ascii(name))
    return _starting_with_letter("".join(part[0].upper() + part[1:] for part in parts), prefix)[:96]


def _like_a_macro(name: str) -> bool:
    return (name.upper() == name and len(name) > 3) or bool(reserved.SHORT_MACRO.fullmatch(name))


def _unlike_a_macro(name: str, suffix: str) -> str:
    if _like_a_macro(name):
        name = name.capitalize()
    return name + suffix if reserved.SHORT_MACRO.fullmatch(name) else name


def _claim(taken: set[str], name: str, suffix: str) -> str:
    while name in taken:
        name += suffix
    taken.add(name)
    return name


def _wire_suffix(wire: str) -> str:
    text = "".join(c if c.isascii() and c.isalnum() else f"x{ord(c):02X}" for c in wire[:32])
    return text.replace("x2D", "Minus", 1) if wire.startswith("-") else text


def enumerators(field: Field, type_name: str) -> list[str]:
    """A name for each value. One whose name an earlier value took gets its wire value as suffix."""
    taken = {type_name, "TextEnum", "AnyTextEnum"}
    names = []
    for value in field.values:
        suffix = _wire_suffix(value.wire)
        name = _starting_with_letter(pascal(value.name) or "Value" + suffix, "Value")
        if _like_a_macro(name):
            taken.add(name)
        # Capitals and a bare suffix could spell a macro: M_E, R_OK, P_tmpdir.
        names.append(_claim(taken, name, ("_Value" if name.upper() == name else "_") + suffix))
    return names


def _accessor(name: str, tag: int) -> str:
    name = _starting_with_letter(name or str(tag), "field_")
    return name + "_field" if name in _UNUSABLE or name in reserved.RUNTIME_MEMBERS else name


class Names:
    """The names of one dictionary's messages, enums and accessors."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._files: dict[str, str] = {}
        self._messages: dict[str, str] = {}
        self._types = set(reserved.INNER_TYPES)
        files = {"all", "dictionary", "enums"}  # folded, for file systems that ignore case
        for name in dictionary.all_message_names:
            file = _as_written(name, "Msg")
            while file.lower() in files:
                file += "Msg"
            files.add(file.lower())
            self._files[name] = file
            self._messages[name] = _claim(self._types, _unlike_a_macro(file, "Msg"), "Msg")

        self._enums: dict[str, str] = {}
        self._accessors: dict[int, str] = {}
        self._accessor_names: set[str] = set()
        for field in sorted(dictionary.fields, key=lambda field: field.tag):
            self.accessor(field)
            if field.values:
                self.enum(field)

    def message(self, name: str) -> str:
        return self._messages[name]

    def message_file(self, name: str) -> str:
        return self._files[name]

    def enum(self, field: Field) -> str:
        if field.name not in self._enums:
            name = _unlike_a_macro(_as_written(field.name, "Field"), "Value")
            self._enums[field.name] = _claim(self._types, name, "Value")
        return self._enums[field.name]

    def accessor(self, field: Field) -> str:
        """Of two fields with one spelling, the higher tag gets its number as suffix."""
        if field.tag not in self._accessors:
            name = _accessor(snake(field.name), field.tag)
            self._accessors[field.tag] = _claim(self._accessor_names, name, f"_{field.tag}")
        return self._accessors[field.tag]


def tag_constants(fields: Iterable[Field]) -> list[tuple[str, int]]:
    """Of two fields with one spelling, the higher tag gets its number as suffix."""
    taken: set[str] = set()
    constants = []
    for tag, spelling in sorted(
        {(field.tag, _as_written(field.name, "Field")) for field in fields}
    ):
        constants.append((_claim(taken, _unlike_a_macro(spelling, "Tag"), f"_{tag}"), tag))
    return constants


def group_name(counter: Field) -> str:
    """`NoPartyIDs` gives `PartyIDs`: like every type, it keeps the dictionary's spelling."""
    return _as_written(re.sub(r"^No(?![a-z])", "", counter.name), "Group")


def group_names(
    counters: Iterable[Field], accessors: Iterable[str], owner: str
) -> dict[int, tuple[str, str]]:
    """The accessor and type alias of each group in one scope, by its counter's tag."""
    taken = set(accessors) | _UNUSABLE | reserved.RUNTIME_MEMBERS
    aliases = {owner, *reserved.INNER_TYPES}
    names = {}
    for counter in counters:
        name = _starting_with_letter(snake(counter.name).removeprefix("no_"), "group_").rstrip("_")
        name = _claim(taken, name, "_group")
        alias = _unlike_a_macro(group_name(counter), "Group")
        names[counter.tag] = name, _claim(aliases, alias, "Group")
    return names


def check_namespace(name: str) -> str | None:
    """Why `name` cannot be the namespace of generated code, or None."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*_?", name) or len(name) > 96:
        return "it must start with a letter, and hold only letters, digits and single underscores"
    if name in _UNUSABLE or name in reserved.GLOBALS or reserved.SHORT_MACRO.fullmatch(name):
        return "C++ or its standard library already uses that name"
    return None


def default_namespace(stem: str) -> str:
    """A namespace from a file's name: `tt-fix44` gives `tt_fix44`."""
    name = "_".join(re.findall(r"[a-z0-9]+", _ascii(stem).lower()))[:64].rstrip("_")
    return name if check_namespace(name) is None else f"fix_{name or 'dictionary'}"
