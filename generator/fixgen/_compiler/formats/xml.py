"""The only module that knows pugixml: elements by local name, with their lines."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from pugixml import pugi

from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.model import MAX_TAG

MAX_ELEMENTS = 500_000
MAX_LINES = 2_000_000
_TAG = re.compile(r"\+?0*([1-9][0-9]{0,8})")


class _Document:
    def __init__(self, file: str, data: bytes) -> None:
        self.tree = pugi.XMLDocument()
        self._file = file
        self._line_ends = list(accumulate(len(line) + 1 for line in data.split(b"\n")))

    def place(self, offset: int) -> Place:
        line = bisect_right(self._line_ends, offset) + 1
        return Place(self._file, min(line, len(self._line_ends)))


class Element:
    """An element that was read. `name` has no prefix and is in lower case."""

    __slots__ = ("_document", "_node", "name")

    def __init__(self, document: _Document, node: Any, name: str) -> None:
        self._document = document
        self._node = node
        self.name = name.rpartition(":")[2].lower()

    @property
    def place(self) -> Place:
        return self._document.place(self._node.offset_debug())

    def get(self, attribute: str) -> str:
        """The trimmed value, which is empty if the attribute is absent."""
        value: str = self._node.attribute(attribute).value()
        return value.strip()

    def get_any_case(self, attribute: str) -> str:
        """As `get`, but slower when the attribute is absent."""
        if value := self.get(attribute):
            return value
        spellings = (name for name in self.attribute_names() if name.lower() == attribute.lower())
        return self.get(next(spellings, attribute))

    def attribute_names(self) -> Iterator[str]:
        attribute = self._node.first_attribute()
        while name := attribute.name():
            yield name
            attribute = attribute.next_attribute()

    def text(self) -> str:
        return " ".join(self._node.child_value().split())

    def raw_text(self) -> str:
        """With its line ends and inner spaces."""
        text: str = self._node.child_value()
        return text.strip()

    def children(self, name: str = "") -> Iterator[Element]:
        # The binding's own iterators end with a C++ exception, which costs more than the walk.
        node = self._node.first_child()
        while node:
            if node_name := node.name():
                child = Element(self._document, node, node_name)
                if not name or child.name == name:
                    yield child
            node = node.next_sibling()


def parse(file: str, text: str, diagnostics: Diagnostics) -> Element:
    """The root element. Entities are never expanded, and no other file is read."""
    if text.count("<") - text.count("</") > MAX_ELEMENTS or text.count("\n") > MAX_LINES:
        diagnostics.fail(
            Place(file),
            f"the file is past the limit of {MAX_ELEMENTS} elements or {MAX_LINES} lines",
        )
    data = text.encode(errors="replace")
    document = _Document(file, data)
    result = document.tree.load_buffer(data, len(data), pugi.PARSE_DEFAULT, pugi.ENCODING_UTF8)
    if result.status == pugi.STATUS_NO_DOCUMENT_ELEMENT:
        diagnostics.fail(Place(file), "not XML: expected a QuickFIX or Orchestra dictionary")
    if not result:
        cause = result.description().lower()
        diagnostics.fail(document.place(result.offset), f"broken XML: {cause}")
    root, *others = Element(document, document.tree, "").children()
    if others:
        diagnostics.fail(others[0].place, "broken XML: a second root element")
    return root


def parse_tag(text: str) -> int | None:
    match = _TAG.fullmatch(text)
    return int(match[1]) if match and int(match[1]) <= MAX_TAG else None


class Builder:
    """An element that is being written. Empty attributes are left out."""

    def __init__(self, node: Any = None) -> None:
        self._node = pugi.XMLDocument() if node is None else node

    def add(self, element: str, /, **attributes: object) -> Builder:
        node = self._node.append_child(element)
        for name, value in attributes.items():
            if value is not None and value != "":
                node.append_attribute(name).set_value(str(value))
        return Builder(node)

    def remove_if_empty(self) -> None:
        if self._node.first_child().empty():
            self._node.parent().remove_child(self._node)

    def set_text(self, text: str) -> None:
        self._node.text().set(text)

    def serialize(self) -> str:
        writer = pugi.StringWriter()
        self._node.print(writer, indent=" ")
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{writer.getvalue()}'
