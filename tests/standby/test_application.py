"""What the application is told, and may do."""

import time

import pytest

from standby.gateway import Trader

pytestmark = pytest.mark.postgres

SUBJECT = {"name": "standby_subject"}


def test_it_hears_of_each_change_of_role_and_reads_the_history(group):
    first = group.start("a", **SUBJECT).owns()
    first.logs("on_owner: 0 orders, is_owner 1")
    second = group.start("b", **SUBJECT)
    trader = Trader()
    for count, (old, new) in enumerate([(first, second), (second, first)], 1):
        trader.log_on_to(old)
        trader.trade_many(5)
        old.shows(standbys=1)
        new.admin.run("take_over")
        old.logs("on_standby: is_owner 0, a send gives .*store")
        new.owns().logs(f"on_owner: {5 * count} orders")


def test_nothing_logs_on_during_a_long_on_owner_and_the_lease_is_kept(group, tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/slow").touch()
    gateway = group.start("a", FailoverTimeout=2, **SUBJECT)
    gateway.logs("on_owner")
    time.sleep(2.5)
    assert not gateway.listens()
    (tmp_path / "a/slow").unlink()
    assert gateway.owns().role()["epoch"] == 1


def test_an_engine_whose_on_owner_throws_leaves_the_sessions_to_another(group, tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/broken").touch()
    broken = group.start("a", **SUBJECT)
    broken.logs("on_owner threw: the state is broken")
    assert Trader().log_on_to(group.start("b", **SUBJECT).owns()) == 1
    assert not broken.listens()


def test_a_session_that_is_added_to_the_owner_has_its_history(group):
    trader, late = Trader(), Trader("LATE")
    for host, logon in (("a", 1), ("b", 4)):
        gateway = group.start(host, **SUBJECT).owns()
        trader.log_on_to(gateway)
        trader.send("B", "148=LATE|33=1|58=Add|")
        gateway.logs("added a session")
        assert late.log_on_to(gateway) == logon
        if host == "a":
            late.trade_many(2, host)
            gateway.kill()
    assert late.resent(1, 3) == ["a0", "a1"]
