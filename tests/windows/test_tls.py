"""TLS in both roles: against the engine on Linux, and against Python's ssl module."""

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
