"""What an engine with a PostgresUrl does while it has no database."""

import pytest

from admin.rig import reserve_port
from engine.wire import PATIENCE, initiator, listener
from fixgen.admin import AdminError
from private_postgres import PASSWORD, url_of
from standby.gateway import SESSION, Group, Trader


@pytest.fixture
def alone(tmp_path):
    with reserve_port() as closed, Group(tmp_path, None, "none") as group:
        group.url = url_of(closed.getsockname()[1])
        yield group


def refusal(gateway):
    gateway.expected_status = 1
    assert gateway.process.wait(PATIENCE) == 1
    return gateway.log()


def test_it_neither_listens_nor_dials_and_says_why(alone):
    with listener() as venue:
        sessions = [{"TargetCompID": "THEM"}, {"TargetCompID": "V"}]
        sessions[1] |= initiator(venue.getsockname()[1])
        gateway = alone.start("a", sessions).shows(role="standby", epoch=0)
        gateway.logs("PostgresUrl: .*Connection refused")
        assert not gateway.listens()
        venue.settimeout(0.2)
        with pytest.raises(TimeoutError):
            venue.accept()
    assert gateway.http("/health")[0] == 503
    assert "fixgen_replication_up 0" in gateway.http("/metrics")[1]
    with pytest.raises(AdminError, match="is a standby"):
        gateway.admin.set_outgoing_sequence_number(SESSION, 5)
    told = [gateway.role(), gateway.admin.run("get_session_config", SESSION), gateway.log()]
    assert "Connection refused" in told[0]["problem"]
    assert PASSWORD not in str(told)


@pytest.mark.parametrize(
    "url",
    [
        "mysql://me:hunter2@127.0.0.1/x",
        "postgresql://me:hunter2%zz@127.0.0.1/x",
        "postgresql://me:hunter2@127.0.0.1/x?colour=red",
        "postgresql://me:x@hunter2@127.0.0.1/x",
        "postgresql://me:x/hunter2@127.0.0.1/x",
        "host=127.0.0.1 password='hunter2",
    ],
)
def test_a_malformed_url_is_refused_without_its_password(alone, url):
    log = refusal(alone.start("a", PostgresUrl=url))
    assert "error: PostgresUrl" in log
    assert "hunter2" not in log


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"FailoverTimeout": 0.01}, "FailoverTimeout must be from 0.2"),
        ({"Replication": "eventual"}, "Replication=eventual is not allowed"),
    ],
)
def test_a_bad_setting_is_refused(alone, keys, error):
    assert error in refusal(alone.start("a", **keys))


def test_without_a_url_llfix_s_commands_enable_and_disable_an_instance(alone):
    gateway = alone.start("a", PostgresUrl="", FailoverTimeout="").shows(role="alone")
    gateway.admin.run("set_is_instance_primary", "acceptor", 0)
    assert gateway.admin.run("is_instance_primary", "acceptor") is False
    gateway.admin.run("set_is_instance_primary", "acceptor", 1)
    assert gateway.admin.run("is_instance_primary", "acceptor") is True
    assert Trader().log_on_to(gateway) == 1
    with pytest.raises(AdminError, match="no PostgresUrl"):
        gateway.admin.run("hand_over")


def test_without_a_url_on_owner_is_called_once_with_the_journal(alone):
    for orders in (0, 3):
        gateway = alone.start("a", name="standby_subject", PostgresUrl="", FailoverTimeout="")
        gateway.logs(f"on_owner: {orders} orders, is_owner 1")
        if not orders:
            trader = Trader()
            trader.log_on_to(gateway)
            trader.trade_many(3)
        assert gateway.stop() == 0
        assert gateway.log().count("on_") == 1
