"""Whatever a dictionary calls things or says about them, the C++ builds and means the same."""

import re
from xml.sax.saxutils import quoteattr

import pytest

from generator.builders import SAMPLES, component, define, fixgen, group, message, quickfix, use
from generator.toolchain import CODEC, SYSTEM_HEADERS, cxx, run, unit


def field(tag, name, type_name, values=()):
    listed = "".join(f"<value enum={quoteattr(w)} description={quoteattr(d)}/>" for w, d in values)
    return f'<field number="{tag}" name={quoteattr(name)} type="{type_name}">{listed}</field>\n'


def undocumented(text):
    return re.sub(r" *///.*\n", "", text)


def generated(work, text, *options):
    result = fixgen("compile", work.save(text), "-o", work.folder, *options)
    assert result.exit_code == 0, result.stderr
    paths = sorted((work.folder / "venue").rglob("*.?pp"))
    return {path.name: path.read_text(encoding="utf-8") for path in paths}


BREAKOUT = 'x */ "\n#error broke out\n??/\n\\'
DESCRIPTIONS = [
    "NULL",
    "delete",
    "B0",
    "3 day (T+3)",
    "BUY",
    "buy",
    "",
    "naïve",
    BREAKOUT,
    "M",
    "M",
]
AWKWARD = quickfix(
    use("For! Send! Errno IOIID Class! Std Given! Code Order V Über Quirk")
    + '<field name="odd&#10;#error name\\" required="N"/>'
    + group("NoPartyIDs", use("PartyID For"))
    + group("NoClass", use("Std"))
    + use("PartyIDs @Symbol"),
    components=component("Symbol", use("Symbol")),
    messages=message("Trade Capture/Report", "U1", use("Order"))
    + "".join(message(name, f"U{name[0]}", "") for name in ("all", "EOF", "View", "Code", "9"))
    + '<message name="Odd" msgtype="&quot;\\"/>',
    fields=define("5001:For:INT 5002:Send:STRING 5003:Errno:INT 23:IOIID:STRING 5004:Std:INT")
    + define("5005:Given:BOOLEAN 5006:Order:INT:1=Order 5007:V:CHAR:1=V 5008:Über:INT")
    + define("5009:NoClass:INT 5010:PartyIDs:STRING")
    + field(5011, "Class", "CHAR", zip("'\\\"?12345DE", DESCRIPTIONS, strict=True))
    + field(5012, "Code", "STRING", [('"); x("\\', "Quoted"), ("??/", "wire"), ("é", "Code")])
    + field(5013, "Quirk", "INT", [("-1", "ON"), ("1", "ON")])
    + field(5014, "odd\n#error name\\", "INT"),
)
PROGRAM = r"""
#include <iostream>

using namespace venue;
static_assert(char(Class::Null) == '\'' && char(Class::Delete) == '\\' && char(Class::Buy) == '1');
static_assert(char(Class::Buy_2) == '2' && char(Class::Value3) == '3');
static_assert(char(Class::Value3DayT3) == '?' && char(Class::Naive) == '4');
static_assert(int(Quirk::On) == -1 && int(Quirk::On_1) == 1);
static_assert(TradeCaptureReport::msg_type == "U1" && Odd::msg_type == "\"\\");

int main() {
    Order::Writer order(
        {.for_field = 1, .send_field = "s", .class_field = Class::Null, .given = true});
    order.errno_field(2).ioi_id("i").code(CodeValue::Quoted).party_ids("p").symbol("S").uber(3);
    order.party_ids_group().add({.party_id = "P"}).for_field(4);
    order.class_group().add({.std = 5});
    char buffer[512];
    const fixgen::Encoder encoder({.sender_comp_id = "A", .target_comp_id = "B"});
    fixgen::Decoder decoder(dictionary);
    const auto view = decoder.decode<Order>(*encoder.encode(buffer, order, 1, {}));
    std::cout << view->code()->wire() << ' ' << view->for_field() << ' '
              << *view->party_ids_group()[0].for_field() << ' ' << view->class_group()[0].std();
}
"""


def test_awkward_names_and_values_build_and_keep_their_meaning(work):
    generated(work, AWKWARD)
    source = unit(work.folder, "venue")
    source.write_text(source.read_text() + PROGRAM)
    cxx(work.folder, "-trigraphs", source, CODEC, "-o", "program")
    assert run(work.folder / "program") == '"); x("\\ 1 4 5'


@pytest.mark.parametrize(
    "doc", [BREAKOUT, "a\\", "a\\ ", "a??/", "a\u2028b\u202e\x85", "\\ " * 400]
)
def test_documentation_stays_inside_its_comment(work, doc):
    sample = (SAMPLES / "orchestra.xml").read_text(encoding="utf-8")
    plain, odd = (generated(work, sample.replace("café gives it.", end)) for end in ("x", doc))
    assert plain != odd
    for name, text in odd.items():
        assert not re.search(r"\\\s*$|\?\?/", text, re.MULTILINE)
        assert all(line.isprintable() for line in text.split("\n"))
        assert not name.endswith(".hpp") or undocumented(text) == undocumented(plain[name])


def test_a_name_does_not_depend_on_the_selection(work):
    everything = generated(work, AWKWARD)
    assert generated(work, AWKWARD, "--messages", "D")["Order.hpp"] == everything["Order.hpp"]


@pytest.mark.slow
def test_no_macro_of_the_system_headers_survives_as_a_name(work):
    more = "cerrno csignal cstdio cassert unistd.h fcntl.h netdb.h sys/stat.h sys/time.h syslog.h"
    headers = SYSTEM_HEADERS + "".join(f"#include <{header}>\n" for header in more.split())
    listing = cxx(work.folder, "-std=gnu++20", "-dM", "-E", work.save(headers, "macros.cpp"))
    # A macro that stands for its own name changes nothing.
    macros = set(re.findall(r"^#define ([A-Za-z]\w*)\b(?! \1$)", listing, re.MULTILINE))
    names = sorted(macros)
    assert {"B0", "ECHO", "M_PI", "MAX", "errno", "linux"} <= macros
    text = quickfix(
        fields="".join(
            field(
                5000 + i, name, "STRING", [("a", name), ("b", name[0]), (name[2:] or "c", name[0])]
            )
            for i, name in enumerate(names)
        ),
        messages="".join(
            message(names[at], f"U{at}", use(" ".join(names[at : at + 100])))
            for at in range(0, len(names), 100)
        ),
    )
    code = re.sub(r'//.*|"[^"\n]*"', "", "".join(generated(work, text).values()))
    assert sorted(macros.intersection(re.findall(r"\w+", code))) == []
