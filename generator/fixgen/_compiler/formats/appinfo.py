"""What Orchestra's schema cannot say, kept in <appinfo> elements that other tools pass over."""

from __future__ import annotations

from fixgen._compiler.formats.xml import Element

NAME = "fixgen:name"  # the real name, where that is repeated or is no Orchestra name
OPEN = "fixgen:allowOtherValues"
EMPTY_COMPONENT = "fixgen:emptyComponent"  # one that a message uses, for another file to define


def read(element: Element, purpose: str) -> list[str]:
    return [
        info.text()
        for annotation in element.children("annotation")
        for info in annotation.children("appinfo")
        if info.get("purpose") == purpose
    ]


def name_of(element: Element) -> str:
    return next(iter(read(element, NAME)), element.get("name"))
