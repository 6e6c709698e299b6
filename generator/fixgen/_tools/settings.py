"""Finds engine-wide keys in a settings file.

runtime/src/settings/reader.cpp reads the same syntax, and is the one that checks it.
"""

from __future__ import annotations

import codecs
import os
import re
from pathlib import Path

_LARGEST_FILE = 16 << 20
_SPACE = " \t\xa0"
_COMMENT = r"[ \t][#;].*"


class SettingsError(Exception):
    """Its text starts with the file, and the line if there is one."""


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._sections: list[dict[str, tuple[int, str]]] = [{}]
        try:
            with path.open("rb") as file:
                data = file.read(_LARGEST_FILE + 1)
        except OSError as error:
            raise SettingsError(f"{path}: cannot read the settings: {error.strerror}") from None
        if len(data) > _LARGEST_FILE:
            raise SettingsError(f"{path}: a settings file may hold at most 16 MiB")
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            self._read(data.decode("utf-16", "replace"))
        else:
            self._read(data.decode("utf-8", "surrogateescape"))

    def _read(self, text: str) -> None:
        section: dict[str, tuple[int, str]] = {}
        seen_default = False
        for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1):
            line = raw.removeprefix("\ufeff").strip(_SPACE)
            if line.startswith("["):
                name = line[1:].partition("]")[0].strip(_SPACE).lower()
                section = self._sections[0] if name in ("default", "engine") else {}
                if name == "default" and seen_default:
                    section = {}
                elif section is not self._sections[0]:
                    self._sections.append(section)
                seen_default |= name == "default"
            elif "=" in line:
                key, _, value = line.partition("=")
                section[key.strip(_SPACE).lower()] = number, value.strip(_SPACE)

    def get(self, *names: str, verbatim: bool = False) -> str | None:
        """The value under any of a key's names. Only this value needs its ${VARIABLES} set."""
        for section in self._sections:
            found = [section[name.lower()] for name in names if name.lower() in section]
            if found:
                line, value = max(found)
                if value := self._expand(value if verbatim else _undecorated(value), line):
                    return value
        return None

    def _expand(self, value: str, line: int) -> str:
        def replace(match: re.Match[str]) -> str:
            if match[1] is None:
                return "${"
            if match[1] not in os.environ:
                raise SettingsError(
                    f"{self._path}:{line}: the environment variable {match[1]} is not set"
                )
            return os.environ[match[1]]

        return re.sub(r"\$\$\{|\$\{([^}]*)\}", replace, value)


def _undecorated(value: str) -> str:
    if quoted := re.fullmatch(rf"""(["'])(.*?)\1(\s*{_COMMENT})?""", value):
        return quoted[2]
    return re.sub(_COMMENT, "", value).strip(_SPACE)
