"""How journals and the database are kept alike."""

import shutil
import subprocess
import sys

import pytest

from admin.rig import ENVIRONMENT
from engine.wire import BIN, ROOT, Peer, eventually, initiator, listener, order
from private_postgres import url_of
from standby.cable import Cable
from standby.gateway import SESSION, Trader

pytestmark = pytest.mark.postgres

SMALL = {"FileStoreSegmentSize": "64K"}
FILL = "37=X|11=A1|17=E|150=F|39=2|55=NOKIA.HE|54=1|151=0|14=10|6=1|"
VENUE_S_NEXT_NUMBER = """SELECT max(next_inbound) FROM fixgen_records
    WHERE session = (SELECT id FROM fixgen_sessions WHERE name LIKE '%VENUE')"""


def names(count, prefix="O"):
    return [f"{prefix}{index}" for index in range(count)]


def journal_of(gateway):
    return gateway.folder / "store/FIX.4.4+US+THEM"


def alone_with_orders(group, count):
    gateway = group.start("a", PostgresUrl="", FailoverTimeout="", **SMALL).shows(role="alone")
    trader = Trader()
    trader.log_on_to(gateway)
    trader.trade_many(count)
    trader.sock.close()
    gateway.logs("Disconnected")
    gateway.stop()
    return gateway, trader


def test_the_url_is_all_that_it_takes(group):
    first = group.start("a", FileStorePath="").owns()
    second = group.start("b", FileStorePath="")
    trader = Trader()
    trader.log_on_to(first)
    trader.trade_many(10)
    first.stop()
    assert trader.log_on_to(second.owns()) >= 12
    assert trader.resent(1, 11) == names(10)


def test_an_existing_journal_moves_into_the_database_and_on_to_an_empty_disk(group):
    old, trader = alone_with_orders(group, 20_000)  # more than one statement's worth
    shutil.copytree(old.folder / "store", old.folder.parent / "c/store")
    group.start("a", **SMALL).owns().kill()
    assert trader.log_on_to(group.start("b").owns()) == 20_002
    assert trader.resent(1, 20_001) == names(20_000)
    group.start("c").has_copied(20_003).logs("moved the journal to")


def test_a_journal_that_is_ahead_of_the_database_is_left_alone(group):
    old, _ = alone_with_orders(group, 5)
    group.start("b").owns().kill()
    before = {path: path.read_bytes() for path in journal_of(old).glob("*.journal")}
    gateway = group.start("a", **SMALL)
    gateway.logs("will not take over: .* its next outbound number is 7, and the database's is 1")
    assert gateway.role()["role"] == "standby"
    assert all(path.read_bytes().startswith(data) for path, data in before.items())


def test_only_the_last_owner_s_journal_fills_a_database_that_was_lost(group):
    owner = group.start("a").owns()
    trader = Trader()
    trader.log_on_to(owner)
    trader.trade_many(3)
    group.start("b").has_copied(5).kill()
    trader.trade_many(3, "P")
    owner.kill()
    group.sql("DROP TABLE fixgen_records, fixgen_sessions, fixgen_groups, fixgen_schema")
    standby = group.start("b")
    standby.logs("the database has lost this session")
    owner = group.start("a").owns()
    standby.has_copied(8)
    owner.kill()
    assert trader.log_on_to(standby.owns()) == 8
    assert trader.resent(1, 7) == names(3) + names(3, "P")


def test_async_skips_what_was_reserved_and_the_old_owner_keeps_what_it_had_sent(
    group, server, database
):
    keys = {"Replication": "async", "FailoverTimeout": 2} | SMALL
    cable = Cable(server.port)
    first = group.start("a", PostgresUrl=url_of(cable.port, database=database), **keys).owns()
    trader = Trader()
    trader.log_on_to(first)
    trader.trade_many(3)
    second = group.start("b", **keys).has_copied(5)
    cable.state = "silent"
    trader.trade_many(400, "P")  # into later segments
    first.kill()
    cable.close()

    logon = trader.log_on_to(second.owns())
    assert logon > 404
    second.logs(f"Lost outbound messages 5 to {logon - 1}: a takeover skipped")
    assert trader.expect("2")[7] == "5"  # the causes of what is missing
    assert trader.resent(1, logon) == names(3)

    first = group.start("a", **keys).has_copied(logon + 2)
    first.logs("400 outbound messages had not reached the database")
    assert (journal_of(first) / "unreplicated.log").read_text().count("\x0156=THEM\x01") == 400
    command = [sys.executable, "-c", "from fixgen._cli import main; main()"]
    subprocess.run([*command, "journal", "verify", journal_of(first)], check=True, env=ENVIRONMENT)
    printed = subprocess.check_output([*command, "print", journal_of(first)], env=ENVIRONMENT)
    assert b"= O2" in printed
    assert b"= P0" not in printed


def test_an_owner_that_returns_before_any_other_loses_nothing(group, server, database):
    keys = {"Replication": "async", "FailoverTimeout": 2}
    cable = Cable(server.port)
    first = group.start("a", PostgresUrl=url_of(cable.port, database=database), **keys).owns()
    trader = Trader()
    trader.log_on_to(first)
    cable.state = "silent"
    trader.trade_many(50)
    first.kill()
    cable.close()
    group.start("a", **keys).owns().stop()
    trader.log_on_to(group.start("b", **keys).owns())
    assert trader.resent(1, 51) == names(50)


def test_a_damaged_copy_is_set_aside_and_made_again(group):
    owner = group.start("a").owns()
    trader = Trader()
    trader.log_on_to(owner)
    trader.trade_many(50)
    standby = group.start("b").has_copied(52)
    standby.kill()
    with (journal_of(standby) / "0000000001.journal").open("r+b") as file:
        file.seek(2000)
        file.write(b"damage")
    owner.kill()
    standby = group.start("b").owns()
    standby.logs("moved the journal to .*checksum")
    trader.log_on_to(standby)
    assert trader.resent(1, 51) == names(50)


def test_a_damaged_row_stops_the_takeover_and_is_named(group):
    group.start("a").owns().kill()
    group.sql("UPDATE fixgen_records SET records = records || 'x'::bytea WHERE position = 1")
    gateway = group.start("b")
    gateway.logs("the row of fixgen_records at position 1 is damaged")
    assert gateway.role()["role"] == "standby"


def test_resets_changed_numbers_and_masking_reach_the_standby(group, mode):
    keys = {"Replication": mode, "FailoverTimeout": 2}
    owner = group.start("a", **keys).owns()
    trader = Trader()
    trader.log_on_to(owner)
    trader.trade_many(5)
    trader.sock.close()
    trader.number = 1
    assert trader.log_on_to(owner, "141=Y|554=hunter2|") == 1
    trader.trade_many(3, "P")
    owner.admin.set_outgoing_sequence_number(SESSION, 4)
    trader.trade("Q")
    owner.kill()
    assert trader.log_on_to(group.start("b", **keys).owns()) > 4
    assert trader.resent(1, 3) == names(2, "P")
    assert not group.sql("SELECT 1 FROM fixgen_records WHERE position('hunter2' IN records) > 0")


@pytest.mark.parametrize("keys", [{"FileStoreRetentionDays": 0}, {"PersistMessages": "N"}])
def test_rows_are_pruned_as_the_journal_is(group, keys):
    def has(text):
        return group.sql(f"SELECT 1 FROM fixgen_records WHERE position('{text}' IN records) > 0")

    owner = group.start("a", **keys, **SMALL).owns()
    trader = Trader()
    trader.log_on_to(owner)
    group.start("b", **keys).has_copied(2).kill()
    trader.trade_many(1000, "OLD")
    trader.sock.close()
    trader.number = 1
    trader.log_on_to(owner, "141=Y|")
    trader.trade_many(3, "NEW")
    eventually(lambda: not has("took over") and not has("OLD"))
    owner.kill()
    for host, logon in (("b", 5), ("c", 6)):
        gateway = group.start(host, **keys).owns()
        assert trader.log_on_to(gateway) == logon
        assert trader.resent(1, 4) == ([] if "PersistMessages" in keys else names(3, "NEW"))
        gateway.kill()


def test_the_router_finds_an_order_s_client_after_a_takeover(group):
    with listener() as market:
        sessions = [{"TargetCompID": "THEM"}, {"TargetCompID": "VENUE"}]
        sessions[1] |= initiator(market.getsockname()[1])
        first = group.start("a", sessions, "router").owns()
        venue = Peer(market.accept()[0], "VENUE").answer_logon()
        first.logs("VENUE.*Logged on")
        trader = Trader()
        trader.log_on_to(first)
        trader.send("D", order("A1"))
        assert venue.expect("D")[11] == "A1"
        second = group.start("b", sessions, "router").has_copied(2)
        first.kill()
        venue.sock.close()
        trader.log_on_to(second.owns())
        with market.accept()[0] as venue.sock:
            venue.answer_logon()
            venue.send("8", FILL)
            assert trader.expect("8")[11] == "A1"


def test_the_router_s_held_reports_survive_a_takeover(group, mode):
    keys = {"Replication": mode, "FailoverTimeout": 2}
    with listener() as market:
        sessions = [{"TargetCompID": "THEM", "ResetOnLogon": "Y"}, {"TargetCompID": "VENUE"}]
        sessions[1] |= initiator(market.getsockname()[1])
        first = group.start("a", sessions, "router", **keys).owns()
        venue = Peer(market.accept()[0], "VENUE").answer_logon()
        first.logs("VENUE.*Logged on")
        trader = Trader()
        trader.log_on_to(first)
        trader.send("D", order("A1"))
        venue.expect("D")
        trader.sock.close()
        first.logs("THEM: Disconnected")
        venue.send("8", FILL)
        eventually(lambda: group.sql(VENUE_S_NEXT_NUMBER) == "3")
        first.kill()
        venue.sock.close()
        trader = Trader()
        trader.log_on_to(group.start("b", sessions, "router", **keys).owns(), "141=Y|")
        assert trader.expect("8")[11] == "A1"


def test_the_demo_loses_nothing(tmp_path):
    command = [sys.executable, ROOT / "scripts/demo_failover.py", tmp_path / "demo"]
    output = subprocess.check_output(command, text=True, env=ENVIRONMENT | {"FIXGEN_BIN": BIN})
    assert "2000 sent, 2000 acknowledged, 0 lost, 0 repeated" in output
    assert output.count("is the owner") >= 2
