"""Elections, handovers and what an operator sees of them."""

import signal
import subprocess

import pytest

from admin.rig import COMMAND, ENVIRONMENT
from engine.wire import PATIENCE, eventually, order
from fixgen.admin import AdminError
from private_postgres import PASSWORD, url_of
from standby.cable import Cable
from standby.gateway import SESSION, Trader

pytestmark = pytest.mark.postgres


def test_an_operator_sees_the_role_the_epoch_and_the_lag(group):
    owner = group.start("a").owns()
    standby = group.start("b").shows(role="standby", epoch=1, problem=None)
    owner.logs("no synchronous replica")
    assert not standby.listens()
    for gateway, status, role in ((owner, 200, "owner"), (standby, 503, "standby")):
        code, health = gateway.http("/health")
        assert (code, health["role"], health["epoch"]) == (status, role, 1)
        assert health["lag_ms"] < 1000 * PATIENCE
        metrics = gateway.http("/metrics")[1]
        assert f"fixgen_owner {int(role == 'owner')}\n" in metrics
        assert "fixgen_epoch 1\n" in metrics
        assert "\nfixgen_replication_lag_seconds " in metrics
        command = [*COMMAND, "--config", gateway.folder / "settings.cfg", "watch"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT) as watch:
            lines = [watch.stdout.readline() for _ in range(2)]
            watch.send_signal(signal.SIGINT)
        assert lines[1].startswith(f"{role}  epoch 1  lag ")


def test_a_handover_logs_out_and_skips_no_number(group, mode):
    first = group.start("a", Replication=mode, LogoutTimeout=60).owns()
    with pytest.raises(AdminError, match="no standby is ready"):
        first.admin.run("hand_over")
    second = group.start("b", Replication=mode, LogoutTimeout=60)
    trader = Trader()
    trader.log_on_to(first)
    for turn, (old, new) in enumerate([(first, second), (second, first)]):
        trader.trade(f"O{turn}")
        old.shows(standbys=1)
        old.admin.run("hand_over") if turn == 0 else new.admin.run("take_over")
        last = int(trader.expect("5")[34])
        trader.send("5")
        assert trader.log_on_to(new.owns()) == last + 1
        assert not old.shows(role="standby", epoch=turn + 2).listens()
    assert trader.resent(1, 6) == ["O0", "O1"]
    assert "Lost" not in first.log() + second.log()


def test_llfix_s_key_and_commands_choose_the_owner(group):
    second = group.start("b", starts_as_primary_instance="false")
    second.logs("standing by")
    first = group.start("a").owns()
    assert [one.admin.run("is_instance_primary", "acceptor") for one in (first, second)] == [1, 0]
    first.admin.run("set_is_instance_primary", "acceptor", 0)
    second.admin.run("set_is_instance_primary", "acceptor", 1)
    assert Trader().log_on_to(second.owns().shows(standbys=0)) == 1
    first.admin.run("set_is_instance_primary", "acceptor", 1)
    first.owns()


def test_groups_share_a_database_but_no_session(group):
    group.start("a").owns()
    group.start("b", [{"TargetCompID": "OTHER"}]).owns()
    mixed = group.start("c", [{"TargetCompID": "THEM"}, {"TargetCompID": "OTHER"}])
    mixed.expected_status = 1
    mixed.logs(f"error: PostgresUrl: the session {SESSION} is in the group")
    mixed.process.wait(PATIENCE)


def test_a_newer_schema_is_refused_by_name(group):
    group.start("a").owns().kill()
    group.sql("UPDATE fixgen_schema SET version = 7")
    refused = group.start("b")
    refused.expected_status = 1
    assert refused.process.wait(PATIENCE) == 1
    assert "fixgen_schema says version 7, and this fixgen knows schema version 1" in refused.log()


def test_a_running_standby_does_not_take_over_on_a_newer_schema(group):
    owner = group.start("a").owns()
    standby = group.start("b").has_copied(1)
    group.sql("UPDATE fixgen_schema SET version = 7")
    owner.kill()
    standby.logs("fixgen_schema says version 7")
    assert group.sql("SELECT epoch FROM fixgen_groups") == "1"


def test_a_wrong_password_is_logged_and_not_shown(group):
    gateway = group.start("a", PostgresUrl=group.url.replace(PASSWORD, "hunter2"))
    gateway.logs("password authentication failed")
    assert "hunter2" not in gateway.log() + str(gateway.role())


@pytest.fixture
def cable(server):
    cable = Cable(server.port)
    yield cable
    cable.close()


def test_a_short_outage_holds_the_source_back_and_keeps_its_connection(
    group, database, cable, mode
):
    url = url_of(cable.port, database=database)
    gateway = group.start("a", PostgresUrl=url, Replication=mode).owns()
    trader = Trader()
    trader.log_on_to(gateway)
    cable.state = "cut"
    trader.send("0")
    gateway.logs("trading is held")
    trader.send("D", order("held"))
    trader.sock.settimeout(0.3)
    with pytest.raises(TimeoutError):
        trader.receive()
    assert gateway.admin.session(SESSION).incoming_sequence_number == 3
    cable.state = "whole"
    trader.sock.settimeout(PATIENCE)
    assert trader.expect("D")[11] == "held"
    gateway.shows(role="owner", epoch=1, problem=None)


def test_a_silent_database_lets_out_only_what_the_mode_allows(group, database, cable, mode):
    url = url_of(cable.port, database=database)
    gateway = group.start("a", PostgresUrl=url, Replication=mode, FailoverTimeout=2).owns()
    trader = Trader()
    trader.log_on_to(gateway)
    cable.state = "silent"
    trader.sock.sendall(b"".join(trader.compose("D", order(index)) for index in range(1500)))
    numbers = [int(message[34]) for message in iter(trader.receive, None)]
    reserved = int(group.sql("SELECT max(reserved) FROM fixgen_records"))
    assert not numbers if mode == "sync" else 0 < max(numbers) < reserved
    gateway.shows(role="standby").logs("the lease has run out")
    cable.state = "whole"
    assert trader.log_on_to(gateway.owns()) > max(numbers, default=1)


def test_an_owner_whose_epoch_has_passed_sends_nothing_more(group):
    gateway = group.start("a").owns()
    trader = Trader()
    trader.log_on_to(gateway)
    group.sql("UPDATE fixgen_groups SET epoch = epoch + 1")
    trader.send("D", order("fenced"))
    assert trader.receive() is None
    gateway.logs("another engine has taken over")
    eventually(lambda: gateway.role()["epoch"] == 3)
