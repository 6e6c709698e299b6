import re
from xml.etree import ElementTree

import pytest

from fixgen._compiler.loader import BUNDLED, load
from fixgen._compiler.model import UNION_TYPES
from generator.builders import SAMPLES, SHARED, define, fixgen, group, quickfix, shared_files, use


def assert_keeps_the_rules_of_the_orchestra_schema(path):
    root = ElementTree.parse(path).getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    for tag in ("component", "group", "structure"):
        assert all(any(c.tag.endswith("Ref") for c in e) for e in root.iter(tag))
    for parent in (*root[1:], *root.iter("codeSet")):
        names = [(child.get("name"), child.get("scenario")) for child in parent]
        assert len(set(names)) == len(names) > 0
        assert all(re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII) for name, _ in names)
    assert {field.get("unionDataType") for field in root.iter("field")} <= {None, *UNION_TYPES}


def assert_survives_both_formats(work, dictionary):
    there, back = work.folder / "there.xml", work.folder / "back.xml"
    assert fixgen("convert", dictionary, "-o", there).exit_code == 0
    assert fixgen("convert", there, "-o", back).exit_code == 0
    assert (b"<fix " in there.read_bytes()) != (b"<fix " in back.read_bytes())
    assert_keeps_the_rules_of_the_orchestra_schema(
        back if b"<fix " in there.read_bytes() else there
    )
    model = load(dictionary)
    for converted in (there, back):
        same = load(converted) == model  # pytest's own explanation would take minutes
        assert same, fixgen("diff", dictionary, converted).stdout


def test_scenarios_presence_and_unions_survive_conversion(work):
    assert_survives_both_formats(work, SAMPLES / "orchestra.xml")


def test_a_file_with_quirks_survives_conversion(work):
    text = quickfix(
        use("Ticker! Nothing Text Text Odd") + group("NoPartyIDs", use("PartyID Text")),
        fields=define("55:Ticker:STRING 5000:Odd:CHAR:10=A&amp;B,10=C 5001:Thing:BLOB"),
        root='major="7" minor="1"',
    )
    assert_survives_both_formats(work, work.save(text))


@pytest.mark.parametrize(
    "name",
    [n if n in ("FIX40", "FIXT11") else pytest.param(n, marks=pytest.mark.slow) for n in BUNDLED],
)
def test_a_bundled_version_survives_conversion(work, name):
    assert_survives_both_formats(work, name)


@pytest.mark.shared
@pytest.mark.parametrize(
    "path", shared_files("venues/*.xml") + shared_files("standards/orchestra/*FIX4*.xml")
)
def test_a_published_file_survives_conversion(work, path):
    assert_survives_both_formats(work, path)


@pytest.mark.shared
@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_version_is_the_published_one_but_for_unlisted_values(name):
    file = "orchestra/OrchestraFIXLatest" if name == "FIXLatest" else f"quickfix/{name}"
    published, bundled = load(SHARED / f"standards/{file}.xml"), load(name)
    copies = (SHARED / f"standards/{file}.xml", name)
    texts = [fixgen("convert", copy, "--to=quickfix").stdout for copy in copies]
    same = len({re.sub(r' (allowOtherValues|unionDataType)="\w+"', "", t) for t in texts}) == 1
    assert same
    assert [(f.tag, f.kind) for f in published.fields] == [(f.tag, f.kind) for f in bundled.fields]
    assert published.origin.crc32s[0] in bundled.origin.crc32s


def test_documentation_is_kept_in_orchestra_and_left_out_of_quickfix():
    sample = SAMPLES / "orchestra.xml"
    assert "café" in fixgen("convert", sample, "--to", "orchestra").stdout
    assert "café" not in fixgen("convert", sample).stdout


def test_the_input_is_never_overwritten_and_an_error_writes_nothing(work):
    good, broken = work.save(quickfix()), work.save(quickfix(use("Nothing!")), "broken.xml")
    assert fixgen("convert", good, "-o", good).exit_code == 2
    assert fixgen("convert", broken, "-o", good).exit_code == 1
    assert good.read_text() == quickfix()


def test_a_converted_transport_still_takes_its_empty_component_from_the_application(work):
    transport = work.folder / "transport.xml"
    assert fixgen("convert", "FIXT11", "-o", transport).exit_code == 0
    logon = load("FIX50", transport, messages=["A"]).messages[0]
    assert any(member.field.name == "NoMsgTypes" for member in logon.body.members)


OVERLAY = """
messages = ["NewOrderSingle", "OrderCancelRequest", "Desk", "Logon"]
field.Side.values = { Z = "Swap" }
field.House = { tag = 6000, type = "int", description = "Ours" }
header.add = ["House"]
message.Desk = { msg_type = "U1", groups.NoPartyIDs = ["PartyID", "Text"] }

[message.NewOrderSingle]
require = ["SecurityID"]
order.NoPartyIDs = ["PartyID", "PartyRole", "PartyIDSource"]
"""


@pytest.mark.parametrize("target", ["quickfix", "orchestra"])
@pytest.mark.parametrize("name", ["FIX44", pytest.param("FIX50", marks=pytest.mark.slow)])
def test_an_overlay_and_its_selection_are_applied(work, name, target):
    overlay, written = work.save(OVERLAY, "overlay.toml"), work.folder / "written.xml"
    result = fixgen("convert", name, "--overlay", overlay, "--to", target, "-o", written)
    assert result.exit_code == 0, result.stderr
    model, expected = load(written), load(name, overlay=overlay)
    same = (
        model.messages == expected.messages
        and model.header.members[3:] == expected.header.members[3:]
    )
    assert same
    assert "U1" in [value.wire for value in model.header.members[2].field.values]
    assert "InstrumentLeg" not in written.read_text()
    if target == "orchestra":
        assert_keeps_the_rules_of_the_orchestra_schema(written)
    assert fixgen("convert", name, "--overlay", overlay, "-o", overlay).exit_code == 2


def test_a_selection_keeps_only_those_messages(work):
    written = work.folder / "written.xml"
    assert fixgen("convert", "FIX42", "--messages", "D,Logon", "-o", written).exit_code == 0
    assert load(written).messages == load("FIX42", messages=["A", "D"]).messages
    assert fixgen("convert", "FIX42", "--messages", "Nothing").exit_code == 1
