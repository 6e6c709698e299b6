"""Each command, through the client, while another session trades on the same worker."""

import re
import subprocess
from functools import partial

import pytest

from admin.rig import BUSY, COMMAND, ENVIRONMENT, SESSION
from engine.wire import ROOT, Peer, eventually, initiator, listener, order, timestamp
from fixgen.admin import AdminError


def numbers(rig):
    directions = ("incoming", "outgoing")
    return tuple(rig.client.run(f"get_{way}_sequence_number", SESSION) for way in directions)


def refusal(call, *arguments):
    with pytest.raises(AdminError) as caught:
        call(*arguments)
    return f"{caught.value.code}: {caught.value}"


def test_help_lists_what_the_manual_lists(rig):
    manual = (ROOT / "docs/operations.md").read_text()
    table = manual.split("| Command |")[1].split("\n\n")[0]
    usages = [f"{c['command']} {c['arguments']}".strip() for c in rig.client.run("help")]
    assert sorted(usages) == sorted(re.findall(r"^\| `([^`]+)`", table, re.M))
    assert [c["arguments"] for c in rig.client.run("help", "reset")] == ["SESSION"]


@pytest.mark.shared
def test_every_command_of_llfix_is_here(rig):
    text = (ROOT.parent / "shared/reference/llfix.txt").read_text()
    rows = text.split("Command Description\n")[1].split("\n\n")[0].splitlines()
    theirs = {row.split()[0] for row in rows}
    assert len(theirs) == 20
    assert theirs <= {entry["command"] for entry in rig.client.run("help")}


def test_the_engine_describes_itself(rig):
    run = rig.client.run
    assert run("get_engine_version") == (ROOT / "runtime/VERSION").read_text().strip()
    assert run("get_engine_log_path") == "stderr"
    first = run("get_uptime")
    assert first < 600
    eventually(lambda: run("get_uptime") > first)


def test_the_log_level_changes_at_run_time(rig):
    assert rig.client.run("get_engine_log_level") == "INFO"
    assert rig.client.run("set_engine_log_level", "error") == "ERROR"
    assert rig.client.run("get_engine_log_level") == "ERROR"
    peer = rig.peer().log_on()
    peer.trade("quiet")
    rig.client.run("set_engine_log_level", "INFO")
    rig.logs(r"engine: admin at 127.0.0.1:\d+: set_engine_log_level INFO")
    assert "set_engine_log_level error" in rig.log()
    assert SESSION not in rig.log()
    rig.client.run("set_engine_log_level", "DEBUG")
    numbers(rig)  # A round trip through the worker, behind the change.
    peer.trade("loud")
    for way in ("received", "sent"):
        rig.logs(rf"DEBUG +{SESSION}: {way} 8=FIX.4.4\|.*\|11=loud\|")


def test_instances_list_their_sessions_and_shared_settings(start):
    with listener() as venue:
        rig = start(initiator(venue.getsockname()[1]) | {"Desk": "Rates"}).keep_busy()
        run = rig.client.run
        assert (run("get_clients"), run("get_servers")) == (["initiator"], ["acceptor"])
        assert run("get_sessions") == [SESSION, BUSY]
        assert run("get_sessions", "acceptor") == [BUSY]
        assert run("get_session_config", SESSION)["Desk"] == "Rates"
        assert run("get_session_state", "initiator", SESSION)["role"] == "initiator"
        assert "acceptor, initiator" in refusal(run, "get_instance_config", "nobody")
    shared = start().client.run("get_instance_config", "acceptor")
    assert shared["SenderCompID"] == "US"
    assert "TargetCompID" not in shared


def test_states_follow_the_wire(rig):
    assert rig.becomes("disconnected").last_disconnect is None
    peer = rig.peer().log_on()
    peer.trade("1")
    state = rig.becomes("logged_on")
    eventually(lambda: rig.client.session(SESSION).messages_sent == 2)
    assert state.peer == f"127.0.0.1:{peer.sock.getsockname()[1]}"
    assert numbers(rig) == (3, 3)
    peer.send("5", "58=closing|")
    peer.expect("5")
    state = rig.becomes("disconnected")
    assert (state.last_disconnect, state.last_disconnect_text) == ("peer_logout", "closing")
    assert (state.incoming_sequence_number, state.outgoing_sequence_number) == (4, 4)
    assert [(s.session, s.state) for s in rig.client.sessions()] == [
        (SESSION, "disconnected"),
        (BUSY, "logged_on"),
    ]


def test_a_disabled_session_logs_out_and_stays_out_until_enabled(rig):
    peer = rig.peer().log_on()
    rig.client.disable_session(SESSION, 'back at "nine"')
    assert peer.expect("5")[58] == 'back at "nine"'
    peer.send("5")
    state = rig.becomes("disconnected")
    assert (state.enabled, state.last_disconnect) == (False, "operator")
    assert "use enable_session" in refusal(rig.client.reconnect, SESSION)

    refused = rig.peer()
    refused.number = 3
    refused.send("A", "98=0|108=600|")
    while message := refused.receive():
        assert message[35] == "5"
    rig.client.enable_session(SESSION)
    again = rig.peer()
    again.number = 3
    again.log_on().trade("1")


def test_the_outgoing_number_is_the_next_on_the_wire(rig):
    peer = rig.peer().log_on()
    rig.client.set_outgoing_sequence_number(SESSION, 500)
    peer.send("D", order("1"))
    assert peer.expect("D")[34] == "500"
    assert numbers(rig) == (3, 501)


def test_the_incoming_number_repairs_a_mismatch_in_both_directions(rig):
    peer = rig.peer().log_on()
    rig.client.set_incoming_sequence_number(SESSION, 700)
    peer.number = 700
    peer.trade("no resend request")
    peer.number = 5
    peer.send("D", order("too low"))
    assert "701" in peer.expect("5")[58]
    assert rig.becomes("disconnected").last_disconnect == "msg_seq_num_too_low"

    rig.client.set_incoming_sequence_number(SESSION, 6)
    again = rig.peer()
    again.number = 6
    again.log_on().trade("repaired")


def test_the_incoming_number_skips_a_gap_that_the_peer_cannot_fill(start):
    rig = start(ResendTimeout=3600).keep_busy()
    peer = rig.peer().log_on()
    peer.number = 9
    peer.send("D", order("behind the gap"))
    peer.expect("2")
    eventually(lambda: rig.client.session(SESSION).recovering)
    rig.client.set_incoming_sequence_number(SESSION, 9)
    assert peer.expect("D")[11] == "behind the gap"
    eventually(lambda: not rig.client.session(SESSION).recovering)


def test_a_sequence_reset_moves_the_peer_on(rig):
    peer = rig.peer().log_on()
    rig.client.send_sequence_reset(SESSION, 40)
    reset = peer.expect("4")
    assert (reset[36], reset.get(123)) == ("40", None)
    peer.send("D", order("1"))
    assert peer.expect("D")[34] == "40"
    rig.client.send_sequence_reset(SESSION)
    assert peer.expect("4")[36] == "41"
    assert "cannot lower" in refusal(rig.client.send_sequence_reset, SESSION, 7)


def test_logout_lets_the_peer_come_back(rig):
    peer = rig.peer().log_on()
    rig.client.run("logout", SESSION, "see", "you")
    assert peer.expect("5")[58] == "see you"
    peer.send("5")
    assert rig.becomes("disconnected").last_disconnect == "operator"
    again = rig.peer()
    again.number = numbers(rig)[0]
    again.log_on().trade("1")


def test_reconnect_leaves_a_failover_host_for_the_primary_without_waiting(start):
    with listener() as primary, listener() as failover:
        keys = initiator(primary.getsockname()[1]) | {"ReconnectInterval": 3600}
        keys |= {"SocketConnectPort1": failover.getsockname()[1], "ResetOnLogon": "Y"}
        rig = start(keys).keep_busy()
        primary.accept()[0].close()
        with failover.accept()[0] as sock:
            peer = Peer(sock, "THEM").answer_logon()
            rig.becomes("logged_on")
            rig.client.reconnect(SESSION)
            peer.expect("5")
        with primary.accept()[0] as sock:
            Peer(sock, "THEM").answer_logon().trade("1")
        rig.becomes("disconnected")
        rig.client.reconnect(SESSION)
        with primary.accept()[0] as sock:
            Peer(sock, "THEM").expect("A")


def test_a_requested_resend_delivers_nothing_twice(rig):
    peer = rig.peer().log_on()
    peer.trade("1")
    for arguments, wanted in (((2, 2), ("2", "2")), ((1,), ("1", "0"))):
        rig.client.request_resend(SESSION, *arguments)
        request = peer.expect("2")
        assert (request[7], request[16]) == wanted
    peer.number = 2
    peer.send("D", "43=Y|122=" + timestamp()[:9] + "00:00:00|" + order("1"))
    peer.trade("2")


def test_reset_starts_at_one_whether_logged_on_or_not(rig):
    peer = rig.peer().log_on()
    peer.trade("1")
    rig.client.reset(SESSION)
    logon = peer.expect("A")
    assert (logon[34], logon[141]) == ("1", "Y")
    peer.number = 1
    peer.send("A", "98=0|108=600|141=Y|")
    peer.send("D", order("2"))
    assert peer.expect("D")[34] == "2"

    peer.sock.close()
    rig.becomes("disconnected")
    rig.client.reset(SESSION)
    again = rig.peer()
    again.send("A", "98=0|108=600|")
    assert again.expect("A")[34] == "1"


def test_a_change_is_logged_and_journalled_and_survives_a_kill(start):
    rig = start()
    rig.client.set_outgoing_sequence_number(SESSION, 500)
    rig.client.set_incoming_sequence_number(SESSION, 70)
    record = r"admin at 127.0.0.1:\d+: set_outgoing_sequence_number \S+ 500 \(.*outgoing 1\)"
    rig.logs(f"INFO +{SESSION}: {record}")
    rig.process.kill()
    rig.process.wait()
    rig.process.returncode = 0
    store = rig.folder / "store"
    printed = subprocess.check_output([*COMMAND[:-1], "print", store], env=ENVIRONMENT, text=True)
    assert re.search(record, printed)

    peer = start(FileStorePath=store).peer()
    peer.number = 70
    peer.send("A", "98=0|108=600|")
    assert peer.expect("A")[34] == "500"
    peer.trade("1")


def test_a_refused_command_says_why_and_changes_nothing(rig):
    refused = partial(refusal, rig.client.run)
    for command in ("logout", "reconnect", "send_sequence_reset"):
        assert refused(command, SESSION).startswith("refused: the session is ")
    peer = rig.peer().log_on()
    assert refused("reset", "FIX.4.4:THEM->US") == (
        f"unknown_session: unknown session 'FIX.4.4:THEM->US'; the engine has {BUSY}, {SESSION}"
    )
    for command in ("set_incoming_sequence_number", "set_outgoing_sequence_number"):
        for bad in ("0", "-1", "+5", "5x", "1.5", "1,000", "", "1" + "0" * 18, str(2**64 + 5)):
            assert f"'{bad}' is not a sequence number" in refused(command, SESSION, bad)
        assert "too few arguments; usage: set_" in refused(command, SESSION)
        assert "too many arguments" in refused(command, SESSION, 1, "000")
    assert "too many arguments" in refused("reset", SESSION, "now")
    assert "too many arguments" in refused("set_engine_log_level", "ERROR", "x")
    assert "not a log level" in refused("set_engine_log_level", "LOUD")
    assert "range" in refused("request_resend", SESSION, 5, 4)
    assert refused("rest", SESSION).startswith("unknown_command")
    assert "control character" in refused("logout", SESSION, "a\x0134=9")
    assert "control character" in refused("get_uptime", f"\nreset {SESSION}")
    assert (numbers(rig), rig.client.run("get_engine_log_level")) == ((2, 2), "INFO")
    peer.trade("undisturbed")


@pytest.mark.slow
def test_a_command_that_a_stalled_worker_misses_never_runs(start):
    rig = start()
    peer = rig.peer().log_on()
    rig.becomes("logged_on")
    (hold := rig.folder / "hold").touch()
    peer.send("B", f"58={hold}|")
    eventually(lambda: rig.client.session(SESSION).stale)
    assert "nothing was changed" in refusal(rig.client.set_outgoing_sequence_number, SESSION, 9)
    hold.unlink()
    peer.send("D", order("1"))
    assert peer.expect("D")[34] == "2"


def test_commands_reach_sessions_on_other_workers_and_in_the_pool(start):
    rig = start({"Worker": 1}, Workers=2, HandlerThreads=1).keep_busy()
    peer = rig.peer().log_on()
    for number in range(10, 200, 10):
        rig.client.set_outgoing_sequence_number(SESSION, number)
        peer.send("D", order("1"))
        assert peer.expect("D")[34] == str(number)
