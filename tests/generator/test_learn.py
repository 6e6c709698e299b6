"""`fixgen learn`."""

import gzip
import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fixgen._cli import main
from fixgen._compiler.loader import load
from fixgen._tools.learn import shapes, traffic
from generator.builders import ROOT, SHARED, CliRunner, fixgen, member, shape
from generator.dialects import Dialect
from generator.instances import answers, frame, instances_of
from generator.toolchain import CODEC, cxx, unit

HEADER = "49=A|56=B|34=1|52=20260105-12:00:00|"
ORDER = "11=A|55=X|54=1|60=20260105-12:00:00|38=1|40=1|"
MSG_TYPES = {"A", "D", "8", "W", "X", "i", "AE"}


def wire(body, msg_type="D", header=HEADER, version="FIX.4.4"):
    """`~` stands for an SOH inside a value."""
    pairs = [field.split("=", 1) for field in (header + body).split("|")[:-1]]
    return frame(version, msg_type, [(tag, text.replace("~", "\x01")) for tag, text in pairs])


class Learnt:
    def __init__(self, folder, wires, *options, dictionary="FIX44", name="venue"):
        self.log, self.path = folder / f"{name}.log", folder / f"{name}.toml"
        self.log.write_bytes(b"\n".join(wires))
        self.dictionary = dictionary
        result = fixgen("learn", self.log, "--dictionary", dictionary, "-o", self.path, *options)
        assert result.exit_code == 0, result.stderr
        self.remarks = result.stderr.replace(f"{folder}/", "")
        self.text = self.path.read_text().replace(f"{folder}/", "")
        self.toml = tomllib.loads(self.text)

    def complaints(self):
        """What `print` still finds."""
        options = ["--raw", "--dictionary", self.dictionary, "--overlay", self.path]
        return fixgen("print", self.log, *options).stderr.splitlines()

    def body(self, msg_type="D"):
        return load(self.dictionary, overlay=self.path, messages=[msg_type]).messages[0].body


def order(**keys):
    return {"message": {"NewOrderSingle": keys}}


def field(name, **keys):
    return {"field": {name: keys}}


@pytest.mark.parametrize(
    ("bodies", "overlay"),
    [
        ([ORDER, ORDER + "453=2|448=A|452=1|448=B|58=x|"], {}),
        ([ORDER.replace("54=1|", "")], order(relax=["Side"])),
        ([ORDER + "17=E|"], order(add=["ExecID"])),
        ([ORDER + "59=z|"], field("TimeInForce", values={"z": ""})),
        ([ORDER + "59=9|"], field("TimeInForce", values={"9": "AtCrossing"})),
        ([ORDER + "59=GTC|"], field("TimeInForce", type="String", values={"GTC": ""})),
        ([ORDER + "18=1 z|"], field("ExecInst", values={"z": "AllowFacilitation"})),
        ([ORDER + "423=0077|"], field("PriceType", values={"77": ""})),
        ([ORDER + f"423={n}|" for n in range(20, 90)], field("PriceType", open=True)),
        ([ORDER + "44=1e-8|"], field("Price", type="String")),
        ([ORDER + "114=1|"], field("LocateReqd", type="char", values={"1": ""})),
        ([ORDER + "355=text|"], field("EncodedText", type="String")),
        ([ORDER + "453=2|448=A|17=E|448=B|"], order(add=["NoPartyIDs.ExecID"])),
        ([ORDER + "453=1|448=A|17=E|"], order(add=["ExecID"])),
        (
            [ORDER + "453=1|448=A|452=1|447=D|"],
            order(order={"NoPartyIDs": ["PartyID", "PartyRole", "PartyIDSource"]}),
        ),
        (
            [ORDER + "453=2|452=1|448=A|452=3|"],
            order(relax=["NoPartyIDs.PartyID"], order={"NoPartyIDs": ["PartyRole", "PartyID"]}),
        ),
        (
            [ORDER + "711=1|311=A|", ORDER + "711=1|58=x|", ORDER + "711=1|1=x|"],
            order(drop=["NoUnderlyings"], add=["NoUnderlyings", "UnderlyingSymbol"]),
        ),
        (
            [ORDER + "109=firm|"],
            field("ClientID", tag=109, type="String") | order(add=["ClientID"]),
        ),
        ([ORDER + "453=1|58=x|"], order(drop=["NoPartyIDs"], add=["NoPartyIDs"])),
        (
            [ORDER + "136=1|137=2.5|139=1|"],
            order(groups={"NoMiscFees": ["MiscFeeAmt", "MiscFeeType"]}),
        ),
        ([ORDER + "50=desk|"], {"header": {"drop": ["SenderSubID"]}} | order(add=["SenderSubID"])),
        (
            [ORDER + "1028=Y|"],
            field("ManualOrderIndicator", tag=1028, type="Boolean")
            | order(add=["ManualOrderIndicator"]),
        ),
    ],
)
def test_the_overlay_has_what_the_traffic_needs_and_nothing_else(tmp_path, bodies, overlay):
    learnt = Learnt(tmp_path, list(map(wire, bodies)), "--strict")
    assert learnt.toml == overlay
    assert not learnt.complaints()
    lines = [line for line in learnt.text.splitlines() if " = " in line and line[-1] != "["]
    assert all("  # " in line for line in lines)


@pytest.mark.parametrize(
    ("texts", "type_name"),
    [
        (["Y", "N"], "Boolean"),
        (["7", "-12"], "int"),
        (["7", "1.25"], "float"),
        (["7", "007"], "String"),
        (["1" * 25], "String"),
        (["A", "1"], "char"),
        (["20260105"], "LocalMktDate"),
        (["20260105", "20261399"], "int"),
        (["20260105-12:00:00.123"], "UTCTimestamp"),
        (["12:00:00"], "UTCTimeOnly"),
        (["Y", "two words"], "String"),
    ],
)
def test_a_new_tag_gets_the_narrowest_type_that_loses_nothing(tmp_path, texts, type_name):
    learnt = Learnt(tmp_path, [wire(f"{ORDER}9001={text}|") for text in texts], "--strict")
    assert learnt.toml["field"] == {"Tag9001": {"tag": 9001, "type": type_name}}


def test_each_line_says_how_often_and_where_first(tmp_path):
    wires = [wire(ORDER), *[wire(ORDER.replace("54=1", "17=E"))] * 3, wire(ORDER + "17=E|")]
    text = Learnt(tmp_path, wires).text
    assert '"ExecID", # seen 4 times, first at venue.log:2\n' in text
    assert '"Side", # absent 3 times, first at venue.log:2\n' in text


def test_unknown_groups_nest_and_end_where_the_evidence_ends(tmp_path):
    bodies = [
        "7000=2|7001=a|7002=2|7003=x|7004=1|7003=y|7005=p|7001=b|7005=q|7009=after|",
        "7009=before|7000=1|7001=c|7002=1|7003=z|7004=2|",
        "7000=0|",
    ]
    learnt = Learnt(tmp_path, [wire(body, "U1") for body in bodies], "--strict")
    assert shape(learnt.body("U1")) == "7000[7001! 7002[7003! 7004] 7005] 7009"


def test_a_tag_that_would_come_twice_shows_a_group_of_one_entry(tmp_path):
    learnt = Learnt(tmp_path, [wire(ORDER + "7000=1|7001=a|55=Y|")], "--strict")
    assert shape(member(learnt.body(), 7000).entry) == "7001! 55"


def test_a_later_standard_lends_its_names_and_groups(tmp_path):
    body = ORDER + "21=1|453=1|448=A|447=D|452=1|"
    wires = [wire(body, version="FIX.4.2"), wire("584=M|", "AF", version="FIX.4.2")]
    toml = Learnt(tmp_path, wires, "--strict", dictionary="FIX42").toml["message"]
    assert toml["NewOrderSingle"] == {
        "groups": {"NoPartyIDs": ["PartyID", "PartyIDSource", "PartyRole"]}
    }
    assert toml["OrderMassStatusRequest"] == {"msg_type": "AF", "add": ["MassStatusReqID"]}


def test_a_value_that_the_standard_withdrew_gets_its_old_name(tmp_path):
    learnt = Learnt(tmp_path, [wire("150=2|", "8")], "--strict")
    assert learnt.toml["field"] == {"ExecType": {"values": {"2": "FILL"}}}


def test_a_rare_count_without_its_entry_leaves_the_group_a_group(tmp_path):
    bodies = ["453=1|448=A|"] * 8 + ["453=1|58=x|", "453=1|1=x|"]
    learnt = Learnt(tmp_path, [wire(ORDER + body) for body in bodies])
    assert learnt.toml == {}
    assert "reject 16 453" in learnt.remarks


def test_a_tag_among_the_headers_joins_it_and_data_keeps_its_sohs(tmp_path):
    learnt = Learnt(tmp_path, [wire(ORDER + "7000=8|7001=a~b~10=1|", header="9001=x|" + HEADER)])
    assert learnt.toml["header"] == {"add": ["Tag9001"]}
    assert member(learnt.body(), 7001).length_tag == 7000
    assert not learnt.complaints()


def test_a_counter_gets_a_new_value_and_a_group_in_the_header_a_new_member(tmp_path):
    hops = HEADER + "627=2|628=A|9001=x|628=B|9001=y|"
    learnt = Learnt(tmp_path, [wire("552=3|54=1|54=2|54=1|", "AE", hops)], "--strict")
    assert learnt.toml["field"]["NoSides"] == {"values": {"3": ""}}
    assert learnt.toml["header"] == {"add": ["NoHops.Tag9001"]}


def test_what_no_overlay_can_mend_is_listed_and_teaches_nothing_wrong(tmp_path):
    wires = [
        wire(ORDER + "453=1|448=A|447=D|452=1|"),
        wire(ORDER + "453=1|448=A|452=1|447=D|"),
        wire(ORDER + "453=3|448=A|448=B|17=E|"),
        wire(ORDER + "453=1|448=A|448=B|"),
        wire(ORDER + "55=Y|"),
        wire(ORDER + "58=|"),
        wire(ORDER + "52=20260105-12:00:00|", header="49=A|56=B|34=1|"),
        wire(ORDER + "453=1|448=A|58=x|453=1|448=B|"),
        wire(ORDER + "9001=x|").replace(b"11=A", b"11=B"),
    ]
    learnt = Learnt(tmp_path, wires)
    assert learnt.toml == order(add=["ExecID"])
    pattern = r"venue.log:(\d): warning: no overlay can mend this: (garbled|reject \d+ \d+)"
    assert dict(re.findall(pattern, learnt.remarks)) == {
        "2": "reject 15 447",
        "3": "reject 16 453",
        "5": "reject 13 55",
        "6": "reject 4 58",
        "7": "reject 14 52",
        "8": "reject 13 453",
        "9": "garbled",
    }
    assert "valid messages: 1, invalid: 7, garbled: 1" in learnt.remarks
    assert fixgen("learn", learnt.log, "--dictionary", "FIX44", "--strict").exit_code == 1
    assert "Tag9001" in Learnt(tmp_path, wires, "--ignore-checksums").toml["field"]


def test_the_users_own_rules_stay_and_what_breaks_them_is_listed(tmp_path):
    rules = '[[message.D.rule]]\nwhen = "OrdType == ^MARKET"\nforbid = ["Price"]\n'
    (tmp_path / "venue.toml").write_text(rules)
    learnt = Learnt(tmp_path, [wire(ORDER + "17=E|"), wire(ORDER + "44=1|")])
    assert learnt.toml["message"]["D"] == tomllib.loads(rules)["message"]["D"] | {"add": ["ExecID"]}
    assert re.search(r"venue.log:2: .*Price\(44\) is not allowed when", learnt.remarks)


def test_no_secret_is_copied(tmp_path):
    (tmp_path / "venue.toml").write_text('[field.Password]\nvalues = { none = "None" }\n')
    body = "98=SECRET|108=30|96=SECRET|554=SECRET|925=SECRET|9001=SECRET|554=SECRET|"
    learnt = Learnt(tmp_path, [wire(body, "A")], "--secret-tag", "98")
    assert "SECRET" not in learnt.text + learnt.remarks
    assert learnt.toml["field"]["Password"]["open"]


@pytest.mark.parametrize(
    "old",
    [
        '[field.Side]\nvalues = { Z = "Swap" }  # ours\n\n[message.D]\nadd = ["ExecID"]\n',
        'field.Side = { values = { Z = "Swap" } }\nmessage.D.add = ["ExecID"]  # ours',
        '[field.Side.values]\nZ = "Swap"\n[message.NewOrderSingle]\nadd = [\n"ExecID" # ours\n]\n'
        '[field.Text]\ndescription = "Last"',
        '\ufeff# ours\r\nfield = { 54 = { values.Z = "Swap" } }\r\n[message]\r\nD.add = [17]\r\n',
    ],
)
def test_an_overlay_is_extended_and_keeps_its_own_lines(tmp_path, old):
    (tmp_path / "venue.toml").write_text('messages = ["D"]\n' * (old[0] != "\ufeff") + old)
    first = wire(ORDER.replace("54=1", "54=Z") + "17=E|453=1|448=A|452=1|447=D|")
    Learnt(tmp_path, [first], "--strict")
    new = [wire(ORDER.replace("54=1", "54=z") + "9001=x|453=1|448=A|37=O|452=1|"), wire("", "0")]
    learnt = Learnt(tmp_path, [*new, wire("58=x|", "U1")], "--strict")
    assert "# ours" in learnt.text
    again = Learnt(tmp_path, [first, *new], "--strict")
    assert again.text == learnt.text
    assert "lines added: 0," in again.remarks


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("9100=0|", "9100=2|9101=a|9101=b|"),
        ("9100=1|9101=a|9102=b|", "9100=2|9101=a|9102=b|9101=c|"),
        (
            "453=2|448=A|9001=x|9100=1|9101=a|452=1|448=B|",
            "453=1|448=A|9001=x|9100=2|9101=a|9101=b|452=1|",
        ),
        ("9000=2|9001=x|9100=1|9101=a|9001=y|", "9000=1|9001=x|9100=2|9101=a|9101=b|"),
    ],
)
def test_plain_fields_become_a_group_when_a_later_log_shows_it(tmp_path, earlier, later):
    Learnt(tmp_path, [wire(ORDER + earlier)], "--strict")
    learnt = Learnt(tmp_path, [wire(ORDER + later)], "--strict")
    assert fixgen("check", "FIX44", "--overlay", learnt.path, "--strict").exit_code == 0
    assert "lines added: 0" in Learnt(tmp_path, [wire(ORDER + earlier)], "--strict").remarks


def test_a_tag_that_was_learnt_into_the_header_can_move_to_the_body(tmp_path):
    Learnt(tmp_path, [wire(ORDER, header="9001=x|" + HEADER)], "--strict")
    learnt = Learnt(tmp_path, [wire(ORDER + "9001=x|")], "--strict")
    assert learnt.toml["message"] == order(add=["Tag9001"])["message"]


def test_a_list_of_the_only_members_grows(tmp_path):
    (tmp_path / "venue.toml").write_text('[message.D]\nonly = ["Symbol", "OrderQty"]\n')
    learnt = Learnt(tmp_path, [wire(ORDER + "58=x|17=E|453=1|448=A|452=1|")], "--strict")
    table = learnt.toml["message"]["D"]
    new = {"Text", "ExecID", "NoPartyIDs.PartyID", "NoPartyIDs.PartyRole"}
    assert set(table.pop("only")) == {"Symbol", "OrderQty", *new}
    assert table == {"add": ["ExecID"]}


@pytest.mark.parametrize(
    ("old", "body", "remark"),
    [
        ("[field.Price]\nmin = 0\n", "44=abc|", "own lines rule out field.Price.type: String"),
        (
            "[[message.NewOrderSingle.rule]]\nmax_length.NoPartyIDs.PartyID = 4\n",
            "453=1|58=x|",
            "own lines rule out message.NewOrderSingle.drop: NoPartyIDs",
        ),
        ('[field.EncodedText]\nlength = "EncodedTextLen"\n', "355=a|", "reject 1 354"),
    ],
)
def test_what_the_overlay_rules_out_is_listed_and_the_rest_is_learnt(tmp_path, old, body, remark):
    (tmp_path / "venue.toml").write_text(old)
    learnt = Learnt(tmp_path, [wire(ORDER + "17=E|"), wire(ORDER + body)])
    assert remark in learnt.remarks
    assert "valid messages: 1, invalid: 1" in learnt.remarks


def test_a_pipe_and_a_zipped_log_teach_the_same_past_what_memory_holds(tmp_path, monkeypatch):
    wires = Dialect(load("FIX44"), 1, MSG_TYPES).traffic(3)
    expected = Learnt(tmp_path, wires).toml
    monkeypatch.setattr(shapes, "_FIELDS_IN_MEMORY", 50)
    monkeypatch.setattr(traffic, "_BYTES_IN_MEMORY", 500)
    (tmp_path / "a.log.gz").write_bytes(gzip.compress(b"\r\n".join(wires)))
    for path in ("-", str(tmp_path / "a.log.gz")):
        arguments = ["learn", path, "--dictionary", "FIX44"]
        piped = CliRunner().invoke(main, arguments, input=b"".join(wires))
        assert tomllib.loads(piped.stdout) == expected


def test_bad_input_leaves_the_overlay_as_it_was(tmp_path):
    log, overlay = tmp_path / "a.log", tmp_path / "a.toml"
    overlay.write_text("# ours\n")
    flood = "".join(f"{tag}=x|" for tag in range(6000, 10_100))
    for content, words in ((b"prose", "no FIX message"), (wire(flood), "limit of 4000")):
        log.write_bytes(content)
        result = fixgen("learn", log, "--dictionary", "FIX44", "-o", overlay)
        assert (result.exit_code, overlay.read_text()) == (1, "# ours\n")
        assert words in result.stderr
    assert fixgen("learn", log, "--dictionary", "FIX44", "-o", log).exit_code == 2


TAGS = st.sampled_from([11, 55, 50, 52, 89, 93, 354, 355, 448, 452, 453, 802, 523, 7000, 7001, "x"])
FIELDS = st.lists(st.tuples(TAGS, st.sampled_from(["0", "1", "2", "3", "", "a", "a~b"])))


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.sampled_from(["D", "U1", "d"]), FIELDS), min_size=1, max_size=4))
def test_any_fields_give_an_overlay_that_loads_and_a_true_count(tmp_path_factory, messages):
    wires = [wire("".join(f"{t}={v}|" for t, v in body), kind) for kind, body in messages]
    venue = ROOT / "dictionaries/example_venue.xml"
    learnt = Learnt(tmp_path_factory.mktemp("learn"), wires, dictionary=venue)
    assert ("invalid: 0," in learnt.remarks) == (not learnt.complaints())


@pytest.mark.parametrize("seed", range(4))
def test_a_seeded_dialect_is_learnt_from_its_traffic(tmp_path, seed):
    name = ("FIX42", "FIX44")[seed % 2]
    wires = Dialect(load(name), seed, MSG_TYPES).traffic()
    assert not Learnt(tmp_path, wires, "--strict", dictionary=name).complaints()


def assert_the_decoder_accepts(folder, logs):
    """`logs` holds, for each, the standard to start from and the messages."""
    names = [f"d{index}" for index in range(len(logs))]
    for name, (standard, wires) in zip(names, logs, strict=True):
        learnt = Learnt(folder, wires, "--strict", dictionary=standard, name=name)
        assert not learnt.complaints()
        types = ",".join({re.search(rb"\x0135=([^\x01]+)", w)[1].decode() for w in wires})
        options = ["--overlay", learnt.path, "--messages", types, "--namespace", name]
        assert fixgen("compile", standard, "-o", folder, *options).exit_code == 0
    cxx(folder, unit(folder, *names), ROOT / "tests/generator/recode.cpp", CODEC, "-o", "recode")
    for name, (_, wires) in zip(names, logs, strict=True):
        assert {reply[:3] for reply in answers([folder / "recode", name], wires)} == {"ok "}, name


@pytest.mark.slow
def test_the_decoder_accepts_seeded_dialects_under_what_was_learnt(tmp_path):
    names = ["FIX42", "FIX44"] * 3
    logs = [(n, Dialect(load(n), 10 + i, MSG_TYPES).traffic()) for i, n in enumerate(names)]
    assert_the_decoder_accepts(tmp_path, logs)


@pytest.mark.shared
def test_the_decoder_accepts_the_venues_messages_under_what_was_learnt(tmp_path):
    logs = []
    for path in sorted(SHARED.glob("venues/messages/*.txt")):
        lines = [re.findall(r"(\d+)=(.*?)\|", line) for line in path.read_text().splitlines()]
        logs.append(("FIX44", [frame(f[0][1], f[2][1], f[3:-1]) for f in lines]))
    assert_the_decoder_accepts(tmp_path, logs)


@pytest.mark.shared
@pytest.mark.parametrize("venue", ["coinbase-exchange-fix42", "dukascopy-fix44", "tt-fix44"])
def test_a_venues_dictionary_is_learnt_from_instances_of_it(tmp_path, venue):
    _, wires = instances_of(load(SHARED / f"venues/{venue}.xml"))
    assert not Learnt(tmp_path, wires, "--strict", dictionary=venue[-5:]).complaints()
