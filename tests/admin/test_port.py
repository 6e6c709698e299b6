"""The admin port's protocol, limits and secrets."""

import json
import socket
import subprocess

import pytest

from admin.rig import SESSION
from engine.wire import BIN, PATIENCE, Peer, eventually, initiator, listener
from fixgen.admin import AdminError, Client

CHANGE = f"set_outgoing_sequence_number {SESSION} 500\n".encode()


def replies(sock, request):
    """All that the engine says before it closes the connection."""
    sock.sendall(request)
    sock.shutdown(socket.SHUT_WR)
    return [json.loads(line) for line in sock.makefile("rb")]


def codes(sock, request):
    return [reply.get("code") for reply in replies(sock, request)]


def unchanged(rig):
    return rig.client.run("get_outgoing_sequence_number", SESSION) == 1


def test_requests_are_lines_and_replies_come_in_order(rig):
    lines = f'\r\n GET_outgoing_sequence_number\t"{SESSION}" \r\nnonsense\nhelp "\nauth any\n'
    assert replies(rig.raw(), lines.encode()) == [
        {"ok": True, "result": 1},
        {"ok": False, "code": "unknown_command", "error": "unknown command 'nonsense'; try help"},
        {"ok": False, "code": "bad_request", "error": "a quote is not closed"},
        {"ok": True, "result": None},
    ]


def test_a_request_that_was_cut_short_does_not_run(rig):
    assert replies(rig.raw(), CHANGE[:-2]) == []
    assert unchanged(rig)


def test_http_runs_no_command(rig):
    for head in (
        b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\n\r\n",
        b"GET /\r\n",
        f"disable_session {SESSION} HTTP/1.1\r\n\r\n".encode(),
        b"\x16\x03\x01\x02\x00\n",
    ):
        assert codes(rig.raw(), head + CHANGE) == ["bad_request"]
    assert unchanged(rig)
    assert rig.client.session(SESSION).enabled
    rig.logs("the admin port refused 127.0.0.1:.* does not speak HTTP")


def test_a_token_guards_every_command(start):
    rig = start(AdminToken='open "sesame"').keep_busy()
    for opening in (b"", b"auth\n", b"auth open\n", b'auth ""\n', b'auth "open \\"sesame\\"x"\n'):
        assert codes(rig.raw(), opening + CHANGE) == ["unauthorized"]
    assert unchanged(rig)
    assert "sesame" not in rig.log()


def test_a_long_request_closes_the_connection(start):
    rig = start(AdminMaxRequestSize=256)
    assert codes(rig.raw(), b"help".ljust(256) + b"\n") == [None]
    assert codes(rig.raw(), b"help".ljust(257) + b"\n" + CHANGE) == ["too_large"]
    endless = rig.raw()
    endless.sendall(b"x" * 300)
    assert b"too_large" in endless.makefile("rb").read()
    assert unchanged(rig)


def test_connections_are_limited_and_silent_ones_give_way(start):
    rig = start(AdminMaxConnections=2).keep_busy()
    silent = [rig.raw() for _ in range(50)]
    assert unchanged(rig)
    assert b"too many connections" in silent[0].makefile("rb").read()
    with Client(rig.admin_port) as second, Client(rig.admin_port) as third:
        second.run("get_uptime")
        with pytest.raises(AdminError, match="AdminMaxConnections"):
            third.run("get_uptime")
        assert unchanged(rig)


def test_an_idle_connection_is_closed_and_the_client_comes_back(start):
    rig = start(AdminIdleTimeout=1)
    assert unchanged(rig)
    assert rig.raw().recv(1) == b""
    assert unchanged(rig)


def test_requests_over_the_rate_wait_and_are_all_answered(start):
    rig = start(AdminMaxRequestRate=2)
    uptimes = [reply["result"] for reply in replies(rig.raw(), b"get_uptime\n" * 3)]
    assert uptimes[2] > uptimes[0]


def test_a_client_that_never_reads_holds_up_nobody(start):
    rig = start(AdminMaxRequestRate=1_000_000).keep_busy()
    before = rig.private_bytes()
    deaf = rig.raw()
    deaf.settimeout(0.5)
    with pytest.raises(TimeoutError):
        for _ in range(1000):
            deaf.sendall(b"help\n" * 100_000)
    assert unchanged(rig)
    assert rig.still_trades()
    if "__asan_init" not in (BIN / "admin_subject").read_text("latin-1"):
        assert rig.private_bytes() - before < 64 << 20


def test_secrets_reach_no_reply_log_or_journal(start, tmp_path):
    secrets = {"Password": "s3cret-1", "NewPassword": "s3cret-2", "ApiKey": "s3cret-3"}
    secrets |= {"SecretTags": "9001,9002", "LogonTag": "9001=s3cret-4"}
    with listener() as venue:
        keys = initiator(venue.getsockname()[1]) | secrets | {"ReconnectInterval": 3600}
        rig = start(keys, AdminToken="s3cret-5", FileLogPath=tmp_path / "0/logs", LogLevel="DEBUG")
        with venue.accept()[0] as sock:
            peer = Peer(sock, "THEM")
            assert peer.expect("A")[554] == "s3cret-1"
            peer.send("5", "58=s3cret-1 and s3cret-4 are wrong\n\x1b[2J, as is 9002=s3cret-6|")
            text = eventually(lambda: rig.client.session(SESSION).last_disconnect_text)
    assert text == r"*** and *** are wrong\x0a\x1b[2J, as is 9002=***"
    rig.client.disable_session(SESSION, "s3cret-2")
    lines = [
        "auth s3cret-5",
        "s3cret-5",
        "get_instance_config initiator",
        f"get_session_config {SESSION}",
    ]
    said = replies(rig.raw(), "\n".join([*lines, ""]).encode())
    assert said[-1]["result"]["Password"] == said[-1]["result"]["AdminToken"] == "***"
    assert "s3cret" not in json.dumps(said) + rig.http("/metrics")[1]
    rig.stop()
    logs = [rig.log_path, *(rig.folder / "logs").glob("*THEM*")]
    assert len(logs) == 3
    for log in logs:
        assert "***" in log.read_text()
        assert "s3cret" not in log.read_text()
        assert "\x1b" not in log.read_text()
    journal = b"".join(file.read_bytes() for file in (rig.folder / "store").rglob("*.journal"))
    assert b"disable_session" in journal
    assert b"s3cret-2" not in journal


def test_names_with_spaces_quotes_and_accents_can_be_addressed(start):
    rig = start({"TargetCompID": 'Bör se"\\x'})
    name = rig.client.run("get_sessions")[0]
    assert name == 'FIX.4.4:US->Bör se"\\x'
    rig.client.set_outgoing_sequence_number(name, 8)
    assert rig.metrics()["outgoing_sequence_number", name] == 8


def test_the_ports_listen_on_loopback_and_only_when_set(start):
    rig = start()
    assert rig.logs(r"admin port is at (\S+)") == f"127.0.0.1:{rig.admin_port}"
    assert rig.logs(r"metrics port is at (\S+)") == f"127.0.0.1:{rig.metrics_port}"
    rig.stop()
    assert "admin port" not in start(AdminPort=0).log()


def test_a_port_in_use_stops_the_start_with_its_key(rig):
    text = rig.settings.read_text().replace("FileStorePath", "#")
    (second := rig.folder / "second.cfg").write_text(text)
    run = [BIN / "admin_subject", second]
    result = subprocess.run(run, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 1
    assert f"error: AdminPort: cannot listen on 127.0.0.1:{rig.admin_port}" in result.stderr
