"""Changing a running engine from outside: reloads, suspensions, and their record."""

import signal
import socket
import subprocess

import pytest

from admin.rig import SESSION, reserve_port
from engine.authority import Authority
from engine.wire import PATIENCE, eventually
from fixgen.admin import AdminError


def edit(rig, old, new):
    rig.settings.write_text(rig.settings.read_text().replace(old, new))


def journal(rig, name="THEM"):
    files = sorted((rig.folder / f"store/FIX.4.4+US+{name}").glob("*.journal"))
    return b"".join(file.read_bytes() for file in files)


def is_refused(peer):
    peer.send("A", "98=0|108=600|141=Y|")
    answer = peer.receive()
    return answer is None or answer[35] == "5"


def test_a_dry_run_lists_what_a_reload_then_does_and_journals(rig):
    edit(
        rig, "TargetCompID=THEM", "TargetCompID=THEM\nPassword=sesame\n[SESSION]\nTargetCompID=NEW"
    )
    changes = [
        {"session": SESSION, "change": "changed", "keys": ["Password"], "effect": "next_logon"},
        {"session": "FIX.4.4:US->NEW", "change": "added", "keys": [], "effect": "now"},
    ]
    assert rig.client.run("reload", "--dry-run") == {
        "dry_run": True,
        "changes": changes,
        "warnings": [],
    }
    assert len(rig.client.run("get_sessions")) == 2
    assert rig.client.run("reload")["changes"] == changes
    rig.peer("NEW").log_on().trade("A")
    assert is_refused(rig.peer())
    assert rig.client.run("get_session_config", SESSION)["Password"] == "***"
    assert b": changed Password (at the next logon)" in journal(rig)
    assert b"reload by admin at 127.0.0.1" in journal(rig, "NEW")
    assert b"reload" not in journal(rig, "BUSY")
    assert "sesame" not in rig.log()


def test_a_removed_session_leaves_the_lists_and_the_metrics(rig):
    edit(rig, "[SESSION]\nTargetCompID=THEM\n", "")
    rig.client.run("reload")
    assert [session.session for session in rig.client.sessions()] == ["FIX.4.4:US->BUSY"]
    assert not [key for key in rig.metrics() if SESSION in key]
    with pytest.raises(AdminError) as error:
        rig.client.run("enable_session", SESSION)
    assert error.value.code == "unknown_session"


def test_a_file_with_an_error_changes_nothing_and_the_reply_names_its_line(rig):
    good = rig.settings.read_text()
    for fault, cause in {
        "ResetOnLogon=perhaps": "ResetOnLogon",
        "SESSION]\nTargetCompID=MERGED": "this line is not KEY=VALUE",
        "[SESION]\nHeartBtInt=5": "is neither",
        "[DEFAULT]\nHeartBtInt=5": "only the first",
        "CertificateFile=absent.pem": "cannot load the PEM certificate",
        f"SocketAcceptPort={rig.admin_port}": "cannot listen",
        "AllowedRemoteAddresses=10.0.0.0/99": "AllowedRemoteAddresses",
        f"FileStorePath={rig.settings}/store": "check that FileStorePath",
        f"FileLogPath={rig.settings}/logs": "cannot write the log",
        "Worker=60": "Worker",
    }.items():
        before, after = good.split("TargetCompID=THEM")
        rig.settings.write_text(f"{before}TargetCompID=OTHER\n{fault}{after}")
        line = before.count("\n") + 2
        with pytest.raises(AdminError, match=f"settings.cfg:{line}: error: .*{cause}") as error:
            rig.client.run("reload")
        assert error.value.code == "bad_settings"
    rig.peer().log_on().trade("A")


def test_a_line_that_the_start_skipped_does_not_stop_a_reload(start):
    rig = start(LogLevel="INFO\nleft over from another engine")
    edit(rig, "[DEFAULT]", "# moved down\n[DEFAULT]")
    rig.settings.write_text(rig.settings.read_text() + "[RISK]\nLimit=5\n")
    assert len(rig.client.run("reload")["warnings"]) == 2


def test_a_template_leaves_nothing_of_a_logon_that_its_numbers_refuse(rig):
    plain = rig.settings.read_text()
    with_template = plain + "[SESSION]\nAcceptorTemplate=Y\nTargetCompID=*\n"

    def answer(number, extra=""):
        peer = rig.peer("NEW")
        peer.number = number
        peer.send("A", f"98=0|108=600|{extra}")
        return peer.receive()[35]

    def reload(text):
        rig.settings.write_text(text)
        rig.client.run("reload")

    reload(with_template)
    for count, logon in enumerate([[0], [1, "789=2|"]], 1):
        assert answer(*logon) == "5"
        assert not (rig.folder / "store/FIX.4.4+US+NEW").exists()
        eventually(lambda n=count: rig.log().count("no session FIX.4.4:US->NEW is made") == n)
    assert answer(1) == "A"
    # The same number is right for a session whose journal is still there.
    reload(plain)
    reload(with_template)
    assert answer(2, "789=2|") == "A"


def test_sighup_reloads_when_asked_to(start):
    rig = start(ReloadOnSighup="Y").keep_busy()
    edit(rig, "[DEFAULT]", "[DEFAULT]\nLogLevel=DEBUG")
    rig.process.send_signal(signal.SIGHUP)
    rig.logs("reload by SIGHUP: changed LogLevel")
    rig.logs("DEBUG.*received")


def test_a_reload_reads_certificates_and_revocation_lists_again(start, tmp_path):
    authority = Authority(tmp_path / "authority")
    client = authority.issue("client")
    rig = start(
        CertificateFile=authority.issue("server"),
        CertificationAuthoritiesFile=authority.certificate,
        CertificateRevocationListFile=authority.publish(),
    )
    staying = authority.client(rig.dial(), "BUSY", client).log_on()
    authority.issue("server")
    assert {tuple(c["keys"]) for c in rig.client.run("reload")["changes"]} == {("CertificateFile",)}
    early = authority.client(rig.dial(), "THEM", client)
    assert early.sock.getpeercert() != staying.sock.getpeercert()

    authority.revoke(client)
    authority.publish()
    rig.client.run("reload")
    assert is_refused(early)
    with pytest.raises(OSError):
        authority.client(rig.dial(), "THEM", client).sock.recv(1)
    rig.logs("certificate revoked")
    staying.trade("A")


@pytest.mark.slow
def test_two_hundred_reloads_that_swap_certificates_cost_no_session_its_connection(start, tmp_path):
    authority = Authority(tmp_path / "authority")
    certificates = [authority.issue(name).read_text() for name in ("even", "odd")]
    rig = start(Workers=2, HandlerThreads=1, AdminMaxRequestRate=100_000).keep_busy()
    rig.sockets.append(reserve_port())
    address, first = rig.sockets[-1].getsockname(), rig.settings.read_text()

    def reload(number):
        (tmp_path / "server.pem").write_text(certificates[number % 2])
        secure = f"SocketAcceptPort={address[1]}\nCertificateFile={tmp_path / 'server.pem'}\n"
        rig.settings.write_text(
            f"{first}[SESSION]\nTargetCompID=STAYS\nInboundThrottleLimit={9000 + number}\n{secure}"
            f"[SESSION]\nTargetCompID=GUEST{number}\n{secure}"
        )
        rig.client.run("reload")

    def log_on(name):
        return authority.client(socket.create_connection(address, PATIENCE), name).log_on()

    reload(0)
    stays, guest = log_on("STAYS"), log_on("GUEST0")
    for number in range(1, 201):
        guest.trade("A")
        reload(number)
        with guest.sock:
            guest.expect("5")
        guest = log_on(f"GUEST{number}")
        assert guest.sock.getpeercert()["subject"][0][0][1] == ("even", "odd")[number % 2]
        stays.trade("B")
    rig.sockets += [stays.sock, guest.sock]
    assert rig.metrics()["logons_total", "FIX.4.4:US->BUSY"] == 1


def restart(rig):
    rig.process.kill()
    rig.process.wait()
    rig.client.close()
    with rig.log_path.open("w") as log:
        rig.process, rig.port = subprocess.Popen(rig.process.args, stdout=log, stderr=log), None
    rig.logs("the metrics port is at")
    rig.client = type(rig.client).from_settings(rig.settings, port=rig.admin_port)


@pytest.mark.parametrize("keys", [{}, {"FileStoreSync": "Y"}, {"PersistMessages": "N"}])
def test_a_suspension_outlasts_kills_resets_and_reloads_until_it_is_lifted(start, keys):
    rig = start(**keys)
    peer = rig.peer().log_on()
    assert rig.client.run("suspend_session", SESSION, "Credit limit")["kept"]
    assert peer.expect("5")[58] == "Credit limit"
    peer.send("5")
    rig.becomes("disconnected")
    rig.client.run("reset", SESSION)
    restart(rig)
    edit(rig, "TargetCompID=THEM", "TargetCompID=THEM\nMaxLatency=99")
    rig.client.run("reload")
    state = rig.client.run("get_session_state", SESSION)
    assert (state["enabled"], state["suspension_reason"]) == (False, "Credit limit")
    assert is_refused(rig.peer())

    rig.client.run("enable_session", SESSION)
    restart(rig)
    assert not is_refused(rig.peer())


def test_a_suspension_outlasts_the_segment_that_it_was_written_in(start):
    rig = start(FileStoreSegmentSize="64K", PersistMessages="N")
    rig.client.run("suspend_session", SESSION)
    first = rig.folder / "store/FIX.4.4+US+THEM/0000000001.journal"
    for _ in range(100):
        rig.client.run("disable_session", SESSION, "x" * 3000)
    eventually(lambda: not first.exists())
    restart(rig)
    assert rig.client.run("get_session_state", SESSION)["suspended"]


def test_a_suspension_in_memory_says_that_it_is_not_kept(start):
    rig = start(FileStorePath="")
    assert not rig.client.run("suspend_session", SESSION)["kept"]
    assert is_refused(rig.peer())


def test_the_journal_shows_replays_gap_fills_garbage_and_refused_logons(start):
    rig = start({"Password": "sesame"})
    stranger = rig.peer()
    stranger.send("A", "98=0|108=600|554=guesswork|")
    stranger.expect("5")
    peer = rig.peer()
    peer.send("A", "98=0|108=600|554=sesame|")
    peer.expect("A")
    peer.trade("A")
    assert is_refused(rig.peer())
    peer.sock.sendall(b"8=FIX.4.4\x019=5\x0135=BE\x01554=guesswork\x0110=000\x01")
    peer.send("2", "7=1|16=0|")
    gap_fill, replay = peer.expect("4"), peer.expect("D")
    peer.trade("B")
    notes = journal(rig).replace(b"\x01", b"|").decode("latin-1")
    assert f"wire sent gap fill: {gap_fill.text}" in notes
    assert f"wire sent replay: {replay.text}" in notes
    assert "wire received garbled: 8=FIX.4.4|9=5|35=BE|554=***" in notes
    assert "wire refused because: authentication_failed: Invalid username or password" in notes
    assert "wire refused because: duplicate_connection" in notes
    assert notes.count("wire received refused: 8=FIX.4.4") == 2
    assert "guesswork" not in notes and "sesame" not in notes


def test_a_flood_of_garbage_is_counted_and_fills_no_disk(start):
    rig = start(MaxGarbage="100M")
    peer = rig.peer().log_on()
    peer.sock.sendall(b"8=FIX.4.4\x019=5\x0135=D\x0158=%s\x0110=000\x01" % (b"x" * 1000) * 3000)
    peer.send("5")
    peer.expect("5")
    rig.becomes("disconnected")
    assert b"wire omitted: " in journal(rig)
    assert 10 < journal(rig).count(b"wire received garbled") < 1000
