"""A handler that would never be called does not compile."""

import os
import subprocess

from engine.wire import ROOT

PRELUDE = """
#include <fixgen/engine.hpp>
using namespace fixgen;
struct Order {
    struct View : fixgen::View {
        using fixgen::View::View;
        static const detail::MessageTable Table;
    };
};
struct Fill {
    struct View : Order::View {};
};
template <class H> void use(H& handler) { Engine engine(Settings(), handler); }
"""
MISTAKES = [
    ("{ using Handles = Messages<Order>; }", "a message in Handles needs"),
    (
        "{ using Handles = Messages<Order>; void on(Session&, const Fill::View&); }",
        "a message in Handles needs",
    ),
    (
        "{ using Handles = Messages<Order>; void on(Session&, const Order::View&);"
        " void on(Session&, const Fill::View&); }",
        "not listed in Handles",
    ),
    ("{ void on(Session&, const Order::View&); }", "lists its messages"),
    ("{ void on_logon(); }", "void on_logon(Session&)"),
    ("final { void on_logout(Session&); }", "void on_logout(Session&, DisconnectReason"),
    ("{ void on_message(Session&, const View&); }", "bool on_message(Session&"),
    ("{ private: void on_admin(Session&, const View&); }", "void on_admin(Session&"),
    ("{ void on_invalid(int); void on_invalid(char); }", "void on_invalid(Session&"),
    ("{ bool authenticate(Session&, const LogonRequest&); }", "LogonVerdict authenticate("),
    ("{ void on_outgoing_logon(Session&, OutgoingLogon); }", "void on_outgoing_logon(Session&"),
]


def test_each_mistake_in_a_handler_is_a_compile_error_that_gives_the_right_form():
    source = PRELUDE + "".join(
        f"struct H{n} {body};\ntemplate void use(H{n}&);\n" for n, (body, _) in enumerate(MISTAKES)
    )
    command = [os.environ.get("CXX", "c++"), "-std=c++20", "-fsyntax-only", "-xc++", "-"]
    result = subprocess.run(
        [*command, "-I", ROOT / "runtime/include"], input=source, capture_output=True, text=True
    )
    errors = [line for line in result.stderr.splitlines() if "error:" in line]
    assert len(errors) == len(MISTAKES), result.stderr
    for _, advice in MISTAKES:
        assert any(advice in error for error in errors), advice
