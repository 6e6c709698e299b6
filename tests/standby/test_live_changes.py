"""Suspensions, templates and reloads across takeovers."""

import pytest

from standby.gateway import SESSION, Trader

pytestmark = pytest.mark.postgres


def test_a_suspension_outlasts_a_takeover_by_a_host_with_an_empty_disk(group):
    first = group.start("a").owns()
    assert first.admin.run("suspend_session", SESSION, "Credit limit")["kept"]
    first.kill()
    second = group.start("b").owns()
    assert second.admin.session(SESSION).suspension_reason == "Credit limit"
    trader = Trader()
    trader.sock = second.dial()
    trader.send("A", "98=0|108=600|")
    trader.expect("5")
    second.admin.run("enable_session", SESSION)
    assert Trader().log_on_to(second) == 1


def test_a_session_from_a_template_has_its_history_on_the_next_owner(group):
    sessions = [{"TargetCompID": "*", "AcceptorTemplate": "Y"}]
    trader = Trader()
    first = group.start("a", sessions).owns()
    trader.log_on_to(first)
    trader.trade_many(2)
    first.kill()
    assert trader.log_on_to(group.start("b", sessions).owns()) == 4
    assert trader.resent(1, 3) == ["O0", "O1"]


def test_a_session_that_is_removed_and_added_again_keeps_its_numbers(group):
    gateway = group.start("a", [{"TargetCompID": "THEM"}, {"TargetCompID": "OTHER"}]).owns()
    trader = Trader()
    trader.log_on_to(gateway)
    trader.trade_many(2)
    settings = gateway.folder / "settings.cfg"
    for old, new in (("=THEM", "=NOBODY"), ("=NOBODY", "=THEM")):
        settings.write_text(settings.read_text().replace(old, new))
        gateway.admin.run("reload")
    assert trader.log_on_to(gateway) == 5
    trader.trade_many(1, "P")
