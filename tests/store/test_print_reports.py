"""`fixgen print --order` and `--summary`."""

import json
import re

import pytest

from fixgen._tools.reports import order as order_search
from fixgen._tools.reports import summary
from store.support import SESSION, fix, fixgen, order, probe

THEM = "49=THEM|56=US"
TERMS = "55=NOKIA|54=1|38=10|"


def report(number, name, kind, status, extra="", order_id="O1", **header):
    body = f"37={order_id}|17=E{number}|11={name}|150={kind}|39={status}|{TERMS}{extra}"
    return fix("8", number, body, **{"route": THEM} | header)


LIFE = [
    order(1, time="12:00:00.000"),
    order(2, time="12:00:00.001"),
    report(1, "A1", "0", "0", "14=0|151=10|", time="12:00:00.002"),
    report(2, "A2", "0", "0", "14=0|151=10|", order_id="O2", time="12:00:00.003"),
    fix("G", 3, f"11=B|41=A1|{TERMS}40=2|44=4.5|", time="12:00:01.502"),
    report(3, "B", "5", "0", "41=A1|14=0|151=10|", time="12:00:01.503"),
    report(4, "B", "F", "1", "32=4|31=4.5|14=4|6=4.5|151=6|", time="12:03:01.503"),
    fix("F", 4, f"11=C|41=B|{TERMS}", time="12:03:02"),
    fix("9", 5, "37=NONE|11=C|41=B|39=8|434=1|102=0|58=Late|", route=THEM, time="12:03:03"),
    fix("F", 5, "11=D|41=B|", time="12:03:04"),
    fix("3", 6, "45=5|371=54|372=F|373=1|", route=THEM, time="12:03:05"),
    report(3, "B", "5", "0", "43=Y|14=0|151=10|", time="12:03:06"),
    fix("9", 7, "37=NONE|11=X|41=A2|39=0|434=1|", route=THEM, time="12:03:07"),
]


def story(name, *arguments, log=None):
    sources = ["-"] if log else []
    text = log and "\n".join(log)
    result = fixgen("print", *sources, *arguments, "--order", name, "--no-timestamps", input=text)
    assert result.exit_code == 0, result.stderr
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("name", ["A1", "B", "D", "O1"])
def test_any_of_its_identifiers_gives_an_orders_whole_life(name, monkeypatch):
    monkeypatch.setattr(order_search, "_BYTES_IN_MEMORY", 300)
    back = "FIX.4.4:THEM->US"
    assert story(name, log=LIFE) == [
        f"Order {name}",
        f"{SESSION} #1 NewOrderSingle A1: buy 10 NOKIA market",
        f"+2ms {back} #1 ExecutionReport A1: new, OrderID O1",
        f"+1.5s {SESSION} #3 OrderCancelReplaceRequest B for A1: buy 10 NOKIA limit 4.5",
        f"+1ms {back} #3 ExecutionReport B for A1: replaced, now new",
        f"+3m00s {back} #4 ExecutionReport B: trade 4 at 4.5, now partially filled",
        f"+497ms {SESSION} #4 OrderCancelRequest C for B: buy 10 NOKIA",
        f'+1s {back} #5 OrderCancelReject C for B: too late to cancel, "Late"',
        f"+1s {SESSION} #5 OrderCancelRequest D for B",
        f"+1s {back} #6 Reject required tag missing, Side(54)",
        f"+1s {back} #3 ExecutionReport B: replaced, now new (possible repeat)",
        f"Final state on {SESSION}: partially filled; 4 of 10 filled at an average of 4.5, 6 open",
    ]


def test_an_order_comes_as_json_and_as_raw_messages_too():
    (line,) = story("A2", "--json", log=LIFE)
    told = json.loads(line)
    assert [event["since_last_ns"] for event in told["events"][:2]] == [None, 2_000_000]
    assert [event["type"] for event in told["events"]] == ["D", "8", "9"]
    assert told["final"] == {SESSION: "new; 0 of 10 filled, 10 open"}
    assert story("A2", "--raw", log=LIFE) == [LIFE[1], LIFE[3], LIFE[-1]]


def test_an_unknown_order_is_an_error_and_filters_that_would_hide_events_are_refused():
    result = fixgen("print", "-", "--order", "A", input="\n".join(LIFE))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "none of the 13 messages has the ClOrdID or OrderID A" in result.stderr
    assert fixgen("print", "-", "--order", "A1", "--type", "8").exit_code == 2
    assert fixgen("print", "-", "--summary", "--follow").exit_code == 2


def test_an_identifier_that_is_used_again_or_by_another_client_is_another_order():
    log = [
        order(1),
        order(1, route="49=OTHER|56=THEM"),
        report(1, "A1", "0", "0", "14=0|"),
        order(1).replace("34=1", "34=2"),
        report(2, "A1", "8", "8", "103=6|", order_id="NONE"),
        report(3, "A1", "4", "4", "14=0|"),
        order(1).replace("34=1", "34=3"),
        fix("j", 4, "379=A1|372=D|380=4|", route=THEM),
    ]
    assert [line for line in story("A1", log=log) if line.startswith("Final")] == [
        f"Final state on {SESSION}: canceled; 0 of 10 filled",
        "Final state on FIX.4.4:OTHER->THEM: NewOrderSingle A1 has no answer",
        f"Final state on {SESSION}: rejected: application not available",
    ]


@pytest.mark.parametrize("link", ["11=A1|", "11=R1|526=A1|", "11=R1|"])
def test_a_routers_log_links_its_sessions_by_an_identifier_or_by_the_report(link):
    name = link[3:5]
    log = [
        order(1),
        fix("D", 9, f"{link}{TERMS}", route="49=THEM|56=VENUE"),
        report(1, name, "0", "0", route="49=VENUE|56=THEM"),
        report(1, name, "0", "0", order_id="O7", route="49=ELSEWHERE|56=THEM"),
        report(1, "A1", "0", "0"),
    ]
    first = "\n".join(story("A1", log=log)).split("\n\n")[0]
    assert re.findall(r"FIX.4.4:(\S+) #", first) == [
        "US->THEM",
        "THEM->VENUE",
        "VENUE->THEM",
        "THEM->US",
    ]


def test_an_order_that_was_stored_and_lost_says_so(tmp_path):
    lost = "Lost outbound messages 1 to 2: the numbers were reset"
    probe(tmp_path, f"app {order(1)}", "note unsent from 1", f"note {lost}")
    assert story("A1", tmp_path)[1:] == [
        f"{SESSION} stored #1 NewOrderSingle A1: buy 10 NOKIA market",
        f"+2s {SESSION} lost {lost}",
        f"Final state on {SESSION}: NewOrderSingle A1 was lost",
    ]


@pytest.mark.parametrize(
    ("note", "ending"),
    [
        ("disconnected: peer_closed", "; ExecutionReport #1 was stored, and has not been sent"),
        ("Lost outbound messages 1 to 1: the numbers were reset", "; ExecutionReport #1 was lost"),
        ("wire sent replay: " + report(1, "A1", "F", "2", "43=Y|", route="49=US|56=THEM"), ""),
        ("wire omitted: 1200 replayed messages (1 to 1200)", ""),
    ],
)
def test_a_report_that_has_not_left_is_named_in_the_final_state(tmp_path, note, ending):
    fill = report(1, "A1", "F", "2", route="49=US|56=THEM")
    probe(tmp_path, f"app {fill}", "note unsent from 1", f"note {note}".replace("|", "\x01"))
    assert story("A1", tmp_path)[-1] == f"Final state on {SESSION}: filled{ending}"


def facts(*arguments, log=None):
    result = fixgen("print", *arguments, "--summary", "--json", input=log and "\n".join(log))
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_summary_counts_types_rejects_and_gaps_for_each_side():
    log = [
        *LIFE,
        fix("0", 11, route=THEM),
        fix("2", 6, "7=8|16=0|"),
        fix("4", 8, "43=Y|123=Y|36=11|", route=THEM),
        fix("5", 12, route=THEM),
        fix("A", 1, "98=0|108=30|141=Y|", route=THEM),
        fix("0", 3, route=THEM),
        fix("0", 1, route="49=US|56=WHO"),
    ]
    day, other = facts("-", log=log)
    assert (day["session"], other["session"]) == (SESSION, "FIX.4.4:US->WHO")
    assert day["messages"]["from US"] == {
        "NewOrderSingle(D)": 2,
        "OrderCancelRequest(F)": 2,
        "OrderCancelReplaceRequest(G)": 1,
        "ResendRequest(2)": 1,
    }
    assert day["rejects"]["from THEM"] == {
        "OrderCancelReject: too late to cancel": 1,
        "OrderCancelReject: no reason given": 1,
        "Reject: required tag missing": 1,
    }
    assert day["gaps"]["from THEM"] == {"count": 2, "first": ["8 to 10", "2"]}
    assert (day["gaps"]["from US"]["count"], day["repeats"]["from THEM"]) == (0, 2)
    assert day["disconnects"] == {"Logout from THEM": 1}
    text = fixgen("print", "-", "--summary", input="\n".join(log)).stdout
    assert re.search(r"\n +ExecutionReport\(8\) +5 +0\n", text)
    assert "Order to first report: p50 2ms," in text


def test_percentiles_run_from_an_order_to_its_first_report_in_bounded_memory(monkeypatch):
    monkeypatch.setattr(summary, "MAX_OPEN_ORDERS", 200)
    log = [order(number) for number in range(-4, 201)]
    log += [report(n, f"A{n}", "0", "0", time=f"12:00:00.{n:03}") for n in range(200, 0, -1)]
    log += [report(201, "A1", "F", "2", time="12:00:09")]
    (day,) = facts("-", log=log)
    assert (day["orders"], day["answered"]) == (205, 200)
    delays = {name: delay // 10**6 for name, delay in day["first_report_ns"].items()}
    assert delays == {"p50": 100, "p90": 180, "p99": 198, "p99.9": 200, "max": 200}


def test_what_only_crossed_the_wire_is_shown_and_counted_apart(tmp_path):
    replay, fill = order(1, "43=Y|"), fix("4", 2, "43=Y|123=Y|36=3|")
    logon = fix("A", 1, "554=SECRET|", route=THEM)
    notes = [
        f"wire sent replay: {replay}",
        f"wire sent gap fill: {fill}",
        f"wire received refused: {logon}",
        "wire received garbled: 8=FIX|junk",
        "wire omitted: 1200 replayed messages (5 to 1204), 7 garbled inputs",
        "disconnected: peer_closed",
    ]
    probe(tmp_path, f"app {order(1)}", *(f"note {note}".replace("|", "\x01") for note in notes))
    options = ["--raw", "--no-timestamps", "--dictionary", "FIX44", "--strict"]
    printed = fixgen("print", tmp_path, *options)
    assert printed.exit_code == 0
    assert printed.stdout.splitlines()[1:] == [
        f"{SESSION} replayed {replay}",
        f"{SESSION} gap-filled {fill}",
        f"{SESSION} refused {logon.replace('SECRET', '***')}",
        f"{SESSION} garbled 8=FIX|junk=|",
    ]
    (day,) = facts(tmp_path)
    assert (day["orders"], day["disconnects"]) == (1, {"peer_closed": 1})
    assert day["other"] == {"replayed": 1201, "gap-filled": 1, "refused": 1, "garbled": 8}
    assert story("A1", tmp_path)[2].startswith(f"+1s {SESSION} replayed #1 NewOrderSingle")
