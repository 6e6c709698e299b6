"""Suspensions, templates and reloads across takeovers."""

import pytest

from engine.wire import Peer, eventually, initiator, listener, order
from fixgen.admin import AdminError
from private_postgres import url_of
from standby.cable import Cable
from standby.gateway import SESSION, Trader
from standby.test_history import FILL, VENUE_S_NEXT_NUMBER

pytestmark = pytest.mark.postgres

TEMPLATE = {"TargetCompID": "*", "AcceptorTemplate": "Y"}
OTHER_S_NUMBERS = """SELECT next_outbound FROM fixgen_records
    WHERE session = (SELECT id FROM fixgen_sessions WHERE name LIKE '%OTHER')"""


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
    sessions = [TEMPLATE]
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


def test_a_standby_follows_the_sessions_that_the_owner_makes_from_a_template(group):
    first = group.start("a", [TEMPLATE]).owns()
    second = group.start("b", [TEMPLATE])
    trader = Trader()
    trader.log_on_to(first)
    trader.trade_many(2)
    second.shows(role="standby")
    eventually(lambda: second.admin.run("get_sessions") == [SESSION])
    second.has_copied(4)

    settings = first.folder / "settings.cfg"
    settings.write_text(settings.read_text().replace("=US", "=OTHER"))
    first.admin.run("reload")
    eventually(lambda: second.admin.run("get_sessions") == [])


def test_the_router_keeps_reports_for_a_template_s_client_that_is_away_in_takeovers(group):
    with listener() as market:
        sessions = [TEMPLATE | {"ResetOnLogon": "Y"}, {"TargetCompID": "VENUE"}]
        sessions[1] |= initiator(market.getsockname()[1])
        first = group.start("a", sessions, "router").owns()
        venue = Peer(market.accept()[0], "VENUE").answer_logon()
        first.logs("VENUE.*Logged on")
        trader = Trader()
        trader.log_on_to(first)
        trader.send("D", order("A1"))
        venue.expect("D")
        first.kill()
        venue.sock.close()

        second = group.start("b", sessions, "router").owns()
        with market.accept()[0] as venue.sock:
            venue.answer_logon()
            venue.send("8", FILL)
            eventually(lambda: group.sql(VENUE_S_NEXT_NUMBER) == "4")
            second.kill()
        trader = Trader()
        trader.log_on_to(group.start("c", sessions, "router").owns(), "141=Y|")
        assert trader.expect("8")[11] == "A1"


def test_engines_with_different_templates_are_different_groups(group):
    group.start("a", [TEMPLATE]).owns()
    group.start("b", [TEMPLATE | {"SenderCompID": "OTHER"}]).owns()


def test_a_client_that_dials_another_group_s_template_leaves_nothing_there(group):
    home = group.start("a", [TEMPLATE], StandbyGroup="home").owns()
    away = group.start("b", [TEMPLATE], StandbyGroup="away").owns()
    Trader().log_on_to(home)
    stray = Peer(away.dial(), "THEM")
    stray.send("A", "98=0|108=600|")
    assert stray.receive() is None
    eventually(lambda: away.admin.run("get_sessions") == [])
    away.kill()
    assert group.start("b", [TEMPLATE], StandbyGroup="away").owns().admin.run("get_sessions") == []


def test_a_reload_that_adds_another_group_s_session_changes_nothing(group):
    group.start("a", [{"TargetCompID": "A"}]).owns()
    gateway = group.start("b").owns()
    settings = gateway.folder / "settings.cfg"
    text = settings.read_text()
    settings.write_text(text + text[text.index("[SESSION]") :].replace("=THEM", "=A"))
    for options in (["--dry-run"], []):
        with pytest.raises(AdminError, match=r"cfg:\d+: error: .*US->A is in the group"):
            gateway.admin.run("reload", *options)
    assert gateway.admin.run("get_sessions") == [SESSION]
    gateway.admin.run("set_is_instance_primary", "acceptor", "0")
    gateway.logs("standing by")
    assert gateway.role()["group"] == SESSION


def test_pruning_neither_ends_a_suspension_nor_brings_one_back(group):
    keys = {"PersistMessages": "N"}

    def change_and_prune(gateway, *command):
        gateway.admin.run(*command)
        # Pruning takes the sessions in turn, so the second's proves that the first has had its.
        for number in ("50", "60"):
            for name in (SESSION, "FIX.4.4:US->OTHER"):
                gateway.admin.run("set_outgoing_sequence_number", name, number)
            eventually(lambda number=number: group.sql(OTHER_S_NUMBERS) == number)
        gateway.kill()

    sessions = [{"TargetCompID": "THEM"}, {"TargetCompID": "OTHER"}]
    change_and_prune(group.start("a", sessions, **keys).owns(), "suspend_session", SESSION, "Why")
    second = group.start("b", sessions, **keys).owns()
    assert second.admin.session(SESSION).suspension_reason == "Why"
    change_and_prune(second, "enable_session", SESSION)
    assert not group.start("a", sessions, **keys).owns().admin.session(SESSION).suspended


@pytest.mark.parametrize("timeout", [2, 30])
def test_a_suspension_that_the_database_lacks_is_not_called_kept(group, server, database, timeout):
    cable = Cable(server.port)
    url = url_of(cable.port, database=database)
    gateway = group.start("a", PostgresUrl=url, Replication="async", FailoverTimeout=timeout).owns()
    cable.state = "silent"
    assert not gateway.admin.run("suspend_session", SESSION)["kept"]
    gateway.kill()
    cable.close()
