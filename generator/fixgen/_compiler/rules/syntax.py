"""Conditions as they are written, in Orchestra's Score language."""

from __future__ import annotations

import functools
import json
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

MAX_LENGTH = 4096
MAX_DEPTH = 32

_GRAMMAR = r"""
?start: either
?either: both (("or" | "||") both)*
?both: negatable (("and" | "&&") negatable)*
?negatable: ("not" | "!") negatable -> negation
          | test
?test: operand
     | operand relation operand -> relation_test
     | operand "in" "{" operand ("," operand)* "}" -> member_test
     | operand "not" "in" "{" operand ("," operand)* "}" -> outsider_test
     | operand "between" operand "and" operand -> range_test
     | "exists" (name | "(" name ")") -> exists_test
!relation: "==" | "!=" | "<" | "<=" | ">" | ">=" | "eq" | "ne" | "lt" | "le" | "gt" | "ge"
?operand: term
        | operand ("+" | "-" | "*" | "/" | "%" | "mod") term -> arithmetic
?term: "-" term -> minus
     | "(" either ")" -> brackets
     | (NUMBER | CHAR | STRING | CODE | TIME | TRUE | FALSE) -> literal
     | name
name: SCOPE? step ("." step)*
step: NAME ("[" either "]")?

SCOPE.2: /\$|(in|out|this)\./
NAME: /[^\W\d]\w*/
CODE: /\^\w+/
NUMBER: /[0-9]+(\.[0-9]+)?/
CHAR: /'([^'\\]|\\.)*'/
STRING: /"([^"\\]|\\.)*"/
TIME: /#[^#]*#/
TRUE: "true"
FALSE: "false"
%ignore /\s+|\/\/[^\r\n]*|\/\*(.|\n)*?\*\//
"""
_SPELLED = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r"}


class ConditionError(Exception):
    """The condition is wrong. The text says how."""


class BeyondMessageError(ConditionError):
    """The condition is good Score, but of a kind that fixgen cannot enforce."""


@dataclass(frozen=True, slots=True)
class Literal:
    kind: str  # number, text, code, time or truth
    text: str  # without its quotes or marks


@dataclass(frozen=True, slots=True)
class Step:
    name: str
    selector: Node | None = None  # of a group's entry: its number, or a condition


@dataclass(frozen=True, slots=True)
class Name:
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Operation:
    operator: str  # and, or, not, exists, in, or a relation
    operands: tuple[Node, ...]


Node = Literal | Name | Operation


@functools.cache
def _parser() -> Lark:
    from lark import Lark  # most dictionaries have no condition, and need not wait for it

    return Lark(_GRAMMAR, parser="lalr", lexer="basic", maybe_placeholders=False)


@functools.lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    from lark import UnexpectedInput, UnexpectedToken

    if len(text) > MAX_LENGTH:
        raise ConditionError(f"the condition is past the limit of {MAX_LENGTH} characters")
    try:
        return _node(_parser().parse(text), 0)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise ConditionError(f"the condition `{text}` ends too soon") from None
        start = error.pos_in_stream or 0
        hint = "; write == to compare" if text[start : start + 1] == "=" else ""
        raise ConditionError(
            f"the condition cannot be read from `{text[start : start + 40]}` on{hint}"
        ) from None


def _trees(tree: Tree[Token]) -> list[Tree[Token]]:
    return [child for child in tree.children if not isinstance(child, str)]


def _node(tree: Tree[Token], depth: int) -> Node:
    if tree.data == "arithmetic":
        raise BeyondMessageError("the condition does arithmetic")
    if depth > MAX_DEPTH:
        raise ConditionError(f"the condition is nested past the limit of {MAX_DEPTH}")
    if tree.data == "literal":
        return _literal(str(tree.children[0]))
    if tree.data == "name":
        return _name(tree, depth)
    inner = tuple(_node(child, depth + 1) for child in _trees(tree) if child.data != "relation")
    match tree.data, inner:
        case "brackets", (only,):
            return only
        case "minus", (Literal("number", text),) if not text.startswith("-"):
            return Literal("number", f"-{text}")
        case "minus", _:
            raise BeyondMessageError("the condition does arithmetic")
        case "relation_test", _:
            relation = str(_trees(tree)[1].children[0])
            return Operation(_SPELLED.get(relation, relation), inner)
        case "range_test", (value, least, most):
            bounds = Operation(">=", (value, least)), Operation("<=", (value, most))
            return Operation("and", bounds)
        case "outsider_test", _:
            return Operation("not", (Operation("in", inner),))
    names = {"either": "or", "both": "and", "negation": "not", "member_test": "in"}
    return Operation(names.get(tree.data, "exists"), inner)


def _literal(token: str) -> Literal:
    if token[0] in "'\"":
        return Literal("text", re.sub(r"\\(.)", lambda m: _ESCAPES.get(m[1], m[1]), token[1:-1]))
    if token[0] in "^#":
        return Literal("code" if token[0] == "^" else "time", token.strip("^# "))
    return Literal("truth" if token.isalpha() else "number", token)


def _name(tree: Tree[Token], depth: int) -> Name:
    steps = tuple(
        Step(str(step.children[0]), next((_node(s, depth + 1) for s in _trees(step)), None))
        for step in _trees(tree)
    )
    if (scope := tree.children[0]) in ("$", "out."):
        raise BeyondMessageError(f"{scope}{steps[0].name} is outside the message")
    if depth + len(steps) > MAX_DEPTH + 1:
        raise ConditionError(f"the condition is nested past the limit of {MAX_DEPTH}")
    return Name(steps)


def quoted(text: str) -> str:
    """As a literal. Score's quotes depend on whether it is one character."""
    inner = json.dumps(text, ensure_ascii=False)[1:-1]
    return f"'{inner}'" if len(text) == 1 and text != "'" else f'"{inner}"'


def written(node: Node, *, nested: bool = False) -> str:
    """In the spelling that every reader of Score knows."""
    if isinstance(node, Literal):
        marks = {"code": "^{}", "time": "#{}#"}.get(node.kind, "{}")
        return quoted(node.text) if node.kind == "text" else marks.format(node.text)
    if isinstance(node, Name):
        return ".".join(
            step.name + (f"[{written(step.selector)}]" if step.selector else "")
            for step in node.steps
        )
    first, *rest = (written(operand, nested=True) for operand in node.operands)
    if node.operator in ("not", "exists"):
        text = f"!{first}" if node.operator == "not" else f"exists {first}"
    elif node.operator == "in":
        text = f"{first} in {{{', '.join(rest)}}}"
    else:
        text = f" {node.operator} ".join((first, *rest))
    return f"({text})" if nested else text
