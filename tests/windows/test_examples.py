"""The examples. test_tls.py runs signed_logon, and the exchange with its client."""

import pytest

from engine import test_router
from engine.test_router import market, start_router
from engine.wire import ACCEPTOR, PATIENCE, initiator
from examples import test_exchange, test_validator
from examples.test_exchange import traders
from windows.wine import borrowed_from

__all__ = ["market", "start_router", "traders"]
pytestmark = pytest.mark.windows

globals().update(borrowed_from(test_exchange, "the_demo"))
globals().update(borrowed_from(test_router, "venues_that_come"))  # which needs SIGHUP
globals().update(borrowed_from(test_validator))


def test_the_failover_gateway_acknowledges_each_order_once_though_it_has_no_standby(launch):
    gateway = launch(ACCEPTOR, [{"TargetCompID": "CLIENT"}], "failover_gateway")
    port = gateway.logs(r"listening on port (\d+)")
    names = {"SenderCompID": "CLIENT", "TargetCompID": "US"}
    client = launch(initiator(port), [names], "failover_client")
    client.process.wait(2 * PATIENCE)
    assert "2000 sent, 2000 acknowledged, 0 lost, 0 repeated" in client.log()
