"""Small dictionaries for tests, and ways to look at what fixgen makes of them."""

from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner

from fixgen._cli import main
from fixgen._compiler.diagnostics import Diagnostics, DictionaryError
from fixgen._compiler.loader import load
from fixgen._compiler.model import Dictionary

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
SAMPLES = Path(__file__).parent / "samples"

ENVELOPE_FIELDS = (
    "8:BeginString:STRING 9:BodyLength:LENGTH 35:MsgType:STRING 49:SenderCompID:STRING "
    "56:TargetCompID:STRING 34:MsgSeqNum:SEQNUM 52:SendingTime:UTCTIMESTAMP 10:CheckSum:STRING"
)
BODY_FIELDS = (
    "11:ClOrdID:STRING 55:Symbol:STRING 44:Price:PRICE 58:Text:STRING 453:NoPartyIDs:NUMINGROUP "
    "448:PartyID:STRING 452:PartyRole:INT 802:NoPartySubIDs:NUMINGROUP 523:PartySubID:STRING"
)


def shared_files(pattern):
    """Parameters for the tests marked `shared`; there are none without that folder."""
    return [pytest.param(path, id=path.stem) for path in sorted(SHARED.glob(pattern))]


def define(specs):
    """`54:Side:CHAR:1=BUY,2=SELL` and so on, separated by spaces."""
    lines = []
    for spec in specs.split():
        tag, name, type_name, *values = spec.split(":")
        pairs = [value.split("=") for value in values[0].split(",")] if values else []
        inner = "".join(f'<value enum="{wire}" description="{text}"/>' for wire, text in pairs)
        lines.append(f'<field number="{tag}" name="{name}" type="{type_name}">{inner}</field>\n')
    return "".join(lines)


def _attributes(name):
    return f'name="{name.rstrip("!")}" required="{"Y" if name.endswith("!") else "N"}"'


def use(names):
    """References, separated by spaces: `!` ends a required one, and `@` starts a component."""
    return "".join(
        f"<{'component' if name[0] == '@' else 'field'} {_attributes(name.lstrip('@'))}/>\n"
        for name in names.split()
    )


def group(name, members):
    return f"<group {_attributes(name)}>\n{members}</group>\n"


def component(name, members):
    return f'<component name="{name}">\n{members}</component>\n'


def message(name, msg_type, members, category="app"):
    return (
        f'<message name="{name}" msgtype="{msg_type}" msgcat="{category}">\n{members}</message>\n'
    )


HEADER = use(
    "BeginString! BodyLength! MsgType! SenderCompID! TargetCompID! MsgSeqNum! SendingTime!"
)


def quickfix(
    body="", *, fields="", components="", messages="", header=HEADER, root='major="4" minor="4"'
):
    """A dictionary whose first message, Order(D), has `body`."""
    return (
        f"<fix {root}>\n<header>\n{header}</header>\n<trailer>{use('CheckSum!')}</trailer>\n"
        f"<messages>\n{message('Order', 'D', body)}{messages}</messages>\n"
        + (f"<components>\n{components}</components>\n" if components else "")
        + f"<fields>\n{define(ENVELOPE_FIELDS)}{define(BODY_FIELDS)}{fields}</fields>\n</fix>\n"
    )


def shape(scope):
    """A scope in a line: `11! 453[448! 452]`."""
    return " ".join(
        f"{m.field.tag}{'!' if m.required else ''}{f'[{shape(m.entry)}]' if m.entry else ''}"
        for m in scope.members
    )


def member(scope, tag):
    return next(m for m in scope.members if m.field.tag == tag)


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@dataclass
class Loaded:
    model: Dictionary
    warnings: list[str]

    @property
    def body(self):
        return self.model.messages[0].body

    def field(self, name):
        return next(field for field in self.model.fields if field.name == name)

    def message(self, name):
        return next(message.body for message in self.model.messages if message.name == name)

    def warned_once(self, part):
        return len(self.warnings) == 1 and part in self.warnings[0]


class Workspace:
    """A folder in which dictionaries are saved and loaded."""

    def __init__(self, folder):
        self.folder = folder

    def save(self, content, name="venue.xml"):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def load(self, content, overlay=None, **options):
        if overlay is not None:
            options["overlay"] = self.save(overlay, "overlay.toml")
        diagnostics = Diagnostics()
        model = load(self.save(content), diagnostics=diagnostics, **options)
        return Loaded(model, diagnostics.lines())

    def errors(self, content, overlay=None, **options):
        """The errors, with the folder left out of file names."""
        with pytest.raises(DictionaryError) as raised:
            self.load(content, overlay, **options)
        lines = str(raised.value).replace(f"{self.folder}/", "").splitlines()
        return [line for line in lines if ": error: " in line]


def fixgen(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
