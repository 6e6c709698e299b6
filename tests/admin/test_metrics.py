"""/metrics and /health."""

import json
import re

from admin.rig import SESSION
from engine.wire import ROOT, eventually, order, timestamp


def test_metrics_match_the_traffic(start):
    rig = start(LatencyHistograms="Y")
    peer = rig.peer()
    written = []

    def send(kind, body=""):
        written.append(peer.compose(kind, body))
        peer.sock.sendall(written[-1])

    read = []

    def expect(*kinds):
        read.extend(peer.expect(kind) for kind in kinds)

    send("A", "98=0|108=600|")
    expect("A")
    for number in range(25):
        send("D", order(number))
        expect("D")
    send("D", order("empty", "58=|"))
    send("2", "7=1|")
    send("F", order("unsupported"))
    expect("3", "3", "j")
    send("3", "45=2|")
    send("2", "7=1|16=4|")
    expect("4", "D", "D", "D")
    peer.number += 1
    send("0")
    expect("2")

    now = rig.metrics()
    assert now["session_state", SESSION, "logged_on"] == now["session_recovering", SESSION] == 1
    assert now["gap_queue_bytes", SESSION] >= len(written[-1])

    peer.number -= 2
    send("4", f"43=Y|122={timestamp()[:9]}00:00:00|123=Y|36={peer.number + 1}|")
    peer.number += 1
    send("5")
    expect("5")
    rig.becomes("disconnected")
    stranger = rig.peer("NOBODY")
    stranger.send("A", "98=0|108=600|")
    assert stranger.receive() is None

    values = rig.metrics()
    wanted = {
        "messages_received_total": len(written),
        "messages_sent_total": len(read),
        "received_bytes_total": sum(map(len, written)),
        "sent_bytes_total": sum(len(message.text) for message in read),
        "application_messages_sent_total": 26,
        "application_messages_received_total": 25,
        "logons_total": 1,
        "business_rejects_sent_total": 1,
        "rejects_received_total": 1,
        "resend_requests_received_total": 2,
        "resend_requests_sent_total": 1,
        "messages_resent_total": 3,
        "gap_fills_sent_total": 1,
        "incoming_sequence_number": peer.number,
        "outgoing_sequence_number": int(read[-1][34]) + 1,
        "gap_queue_bytes": 0,
        "send_queue_bytes": 0,
    }
    assert {name: values[name, SESSION] for name in wanted} == wanted

    def labelled(name):
        return {key[-1]: value for key, value in values.items() if key[:2] == (name, SESSION)}

    assert labelled("rejects_sent_total") == {"4": 1, "1": 1}
    assert labelled("disconnects_total") == {"peer_logout": 1}
    assert [state for state, value in labelled("session_state").items() if value] == [
        "disconnected"
    ]
    assert values["refused_connections_total", "unknown_session"] == 1
    assert values["journal_bytes", SESSION] > wanted["received_bytes_total"]

    for name, count in (("socket_to_handler_seconds", 26), ("send_to_socket_seconds", 25)):
        buckets = {float(k[2]): v for k, v in values.items() if k[0] == f"{name}_bucket"}
        assert list(buckets) == sorted(buckets)
        assert list(buckets.values()) == sorted(buckets.values())
        assert buckets[float("inf")] == values[f"{name}_count", "0"] == count
        assert values[f"{name}_sum", "0"] > 0


def test_histograms_are_off_by_default(rig):
    assert not [key for key in rig.metrics() if key[0].endswith("_bucket")]


def test_health_fails_only_while_a_worker_is_stalled(start):
    rig = start()

    def health(status, code):
        answer, body = eventually(lambda: status in (got := rig.http("/health"))[1] and got)
        assert answer == code
        return json.loads(body)

    assert health('"degraded"', 200)["sessions_down"] == 2
    peer = rig.peer().log_on()
    rig.client.disable_session("FIX.4.4:US->BUSY")
    assert health('"ok"', 200)["sessions_down"] == 0
    (hold := rig.folder / "hold").touch()
    peer.send("B", f"58={hold}|")
    assert health('"stalled"', 503)["workers_stalled"] == 1
    hold.unlink()
    health('"ok"', 200)


def test_the_metrics_port_serves_two_pages_and_no_command(rig):
    assert rig.http("/metrics", "HEAD") == (200, "")
    assert rig.http("/metrics?name=x")[0] == 200
    assert rig.http("/")[0] == 404
    assert rig.http("/metrics", "POST")[0] == 405
    assert rig.http("/metrics", Cookie="x" * 20_000)[0] == 431
    sock = rig.raw(rig.metrics_port)
    sock.sendall(f"disable_session {SESSION}\n\n".encode())
    assert sock.makefile("rb").readline().split()[1] == b"400"
    assert rig.client.session(SESSION).enabled


def test_metrics_need_the_token_unless_they_are_on_loopback(start):
    rig = start(MetricsHost="0.0.0.0", AdminToken="sesame")
    assert rig.http("/metrics")[0] == 401
    assert rig.http("/metrics", Authorization="Bearer sesam")[0] == 401
    assert rig.http("/metrics", Authorization="Bearer sesame")[0] == 200
    assert rig.http("/health")[0] in (200, 503)
    assert start(AdminToken="sesame").http("/metrics")[0] == 200


def test_the_manual_names_every_metric(start):
    page = start(LatencyHistograms="Y").http("/metrics")[1]
    table = (ROOT / "docs/operations.md").read_text().split("| Labels |")[1].split("\n\n")[0]
    listed = {
        name
        for row in table.splitlines()[2:]
        for name in re.findall(r"`([a-z_]+)`", row.split("|")[2])
    }
    assert set(re.findall(r"# TYPE fixgen_(\w+)", page)) == listed
