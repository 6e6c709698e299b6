"""What the writer lets through, as QuickFIX and the compiler see it."""

import re
import subprocess

from fixgen._compiler.loader import locate
from generator.builders import ROOT
from generator.instances import answers
from generator.toolchain import BIN, CXX


def test_quickfix_accepts_what_the_writer_builds_in_any_call_order():
    messages = subprocess.check_output([BIN / "shuffled_writer"]).splitlines()
    assert len(set(messages)) == 300
    quickfix = [BIN / "quickfix_verdict", locate("FIX44"), locate("FIX44")]
    assert set(answers(quickfix, messages)) == {"ok"}
    for seed, message in enumerate(messages):
        party = "448=P|447=B|452=1|" + (f"802={seed % 3}|" + "523=S|803=1|" * (seed % 3)) * (
            seed % 3 > 0
        )
        fields = message.decode().replace("\x01", "|")
        assert f"|44={seed // 100}.{seed % 100:02}|" in fields
        assert (f"|453={seed % 13}|" + party * (seed % 13) in fields) == (seed % 13 > 0)


REQUIRED = (
    '.cl_ord_id = "a"',
    '.symbol = "s"',
    ".side = Side::Buy",
    ".order_qty = 1",
    ".ord_type = OrdType::Limit",
    ".transact_time = now",
)
RIGHT = [
    f"Order::Writer({{{', '.join(REQUIRED)}}});",
    'writer.party_ids().add({.party_id = "p"});',
    "writer.price(1.5_dec);",
]
WRONG = [
    *(f"Order::Writer({{{', '.join(REQUIRED[:n] + REQUIRED[n + 1 :])}}});" for n in range(6)),
    "Order::Writer({});",
    "Order::Message({});",
    "writer.party_ids().add({});",
    "writer.price(1.5);",
    "writer.price(0.1234567890123456789_dec);",
    "writer.side(OrdType::Limit);",
    "writer.last_px(1);",
]


def test_a_missing_required_field_or_a_value_of_the_wrong_type_does_not_compile():
    source = "#include <venue/all.hpp>\nusing namespace venue; using namespace fixgen::literals;\n"
    source += "using Order = NewOrderSingle; fixgen::Timestamp now;\n#line 1\n"
    for number, line in enumerate(RIGHT + WRONG):
        source += f"void case_{number}(Order::Writer& writer) {{ {line} }}\n"
    include = ("-I", ROOT / "generated", "-I", ROOT / "runtime/include")
    command = [CXX, "-std=c++20", "-fsyntax-only", *include, "-xc++", "-"]
    errors = subprocess.run(command, input=source, capture_output=True, text=True).stderr
    failed = {int(line) - 1 for line in re.findall(r"^<stdin>:(\d+):", errors, re.MULTILINE)}
    assert failed == set(range(len(RIGHT), len(RIGHT + WRONG))), errors
