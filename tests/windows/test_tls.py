"""TLS in both roles: against the engine on Linux, and against Python's ssl module."""

import shutil
import subprocess

import pytest

from engine import test_certificates, test_tls
from engine.test_certificates import authority, secured
from engine.test_tls import keys
from engine.wire import ACCEPTOR, PATIENCE, initiator
from windows.wine import LinuxProgram, WindowsProgram, borrowed_from

__all__ = ["authority", "keys", "secured"]
pytestmark = pytest.mark.windows

globals().update(borrowed_from(test_certificates))
# That one reads the memory and the descriptors of a Linux process.
globals().update(borrowed_from(test_tls, "leak_nothing"))

BOTH_WAYS = pytest.mark.parametrize(
    ("server", "client"),
    [(WindowsProgram, LinuxProgram), (LinuxProgram, WindowsProgram)],
    ids=["Windows accepts", "Windows dials"],
)


@pytest.fixture
def meet(tmp_path, keys, server, client):
    """Starts an exchange and its client, with the named certificates."""
    programs = []

    def start(servers, clients):
        trust = {"CertificationAuthoritiesFile": keys / "authority.pem", "LogoutTimeout": 30}
        own = ACCEPTOR | {"TargetCompID": "TRADER", "CertificateFile": keys / f"{servers}.pem"}
        programs.append(server(tmp_path / "exchange", "exchange_simulator", trust, [own]))
        own = initiator(programs[0].logs(r"listening on port (\d+)"), "localhost")
        own |= {"SenderCompID": "TRADER", "TargetCompID": "US", "TimedOrders": 500}
        own |= {"CertificateFile": keys / f"{clients}.pem"}
        programs.append(client(tmp_path / "client", "trade_client", trust, [own]))
        return programs

    yield start
    for program in programs:
        program.stop()


@BOTH_WAYS
def test_windows_and_linux_trade_over_tls(meet):
    exchange, trader = meet("good", "good")
    assert trader.process.wait(PATIENCE) == 0, trader.log()
    assert "50 @ 4.130, Filled, filled 150, open 0" in trader.log()
    assert "round trip of 500 orders" in trader.log()
    assert exchange.stop() == 0
    assert "over TLS" in exchange.log() + trader.log()


@pytest.mark.parametrize(
    ("holder", "named", "verdict"),
    [("ö 日;", "ö 日;", "Logged on"), ("Ã¶", "ö", "unable to get local issuer")],
)
def test_settings_and_authorities_are_read_from_the_folders_that_were_named(
    tmp_path, keys, holder, named, verdict
):
    for name in {holder, named}:
        (tmp_path / name).mkdir()
    shutil.copy(keys / "authority.pem", tmp_path / named)  # only a name by hash counts
    shutil.copy(keys / "authority.pem", tmp_path / holder)
    subprocess.run(["openssl", "rehash", tmp_path / holder], check=True)
    own = ACCEPTOR | {"TargetCompID": "TRADER", "CertificateFile": keys / "good.pem"}
    server = LinuxProgram(tmp_path / "server", "echo_acceptor", {}, [own])
    own = initiator(server.logs(r"listening on port (\d+)"), "localhost")
    own |= {"SenderCompID": "TRADER", "TargetCompID": "US"}
    own |= {"CertificationAuthoritiesDirectory": f'"{tmp_path / named}"'}
    client = WindowsProgram(tmp_path / "Łódź 日本", "echo_acceptor", {}, [own])
    try:
        assert client.logs("Logged on|unable to get local issuer") == verdict
    finally:
        client.stop()
        server.stop()


@BOTH_WAYS
def test_neither_takes_a_bad_certificate_from_a_server(meet):
    exchange, trader = meet("wrong-name", "good")
    trader.logs("hostname mismatch")
    assert "logged on" not in exchange.log().lower()


@BOTH_WAYS
def test_neither_takes_a_bad_certificate_from_a_client(meet):
    exchange, _ = meet("good", "unknown")
    exchange.logs("unable to get local issuer")
    assert "logged on" not in exchange.log().lower()
