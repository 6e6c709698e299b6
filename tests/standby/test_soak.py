"""Takeovers under load lose no order, reuse no number and flag each repeat."""

import pytest

from private_postgres import Server
from standby.quickfix_soak import QuickFixSoak
from standby.soak import Soak

pytestmark = pytest.mark.postgres


def keys(mode, **others):
    return {"Replication": mode, "FailoverTimeout": 1} | others


def test_twenty_takeovers_keep_the_contract(tmp_path, server, database, mode):
    soak = Soak(tmp_path, [server], database, keys(mode), 1)
    assert not soak.play(20)
    assert set(soak.ledger.fates()) == {"answered"}


def test_takeovers_keep_it_with_workers_handler_threads_and_a_throttle(
    tmp_path, server, database, mode
):
    mix = keys(mode, Workers=2, HandlerThreads=2, FileStoreSegmentSize="64K")
    mix |= {"OutboundThrottleLimit": 10, "OutboundThrottleWindow": 0.02}
    assert not Soak(tmp_path, [server], database, mix, 2).play(8)


def test_takeovers_keep_it_across_the_promotion_of_the_database_s_replica(tmp_path, mode):
    with Server(syncs=False) as primary, Server(primary, syncs=False) as replica:
        soak = Soak(tmp_path, [primary, replica], "postgres", keys(mode), 3)
        faults = [soak.freeze, soak.promote_replica, soak.kill_and_empty_disk, soak.cut_off]
        assert not soak.play(len(faults), faults)


def test_quickfix_loses_nothing_in_takeovers(tmp_path, server, database, mode):
    soak = QuickFixSoak(tmp_path, [server], database, keys(mode), 4)
    faults = [soak.kill_and_empty_disk, soak.freeze, soak.cut_off, soak.kill, soak.stop]
    assert not soak.play(len(faults), faults)
