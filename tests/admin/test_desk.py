"""What a support desk sees of a live engine, through `fixgen admin` and `fixgen print`."""

import json
import re
from datetime import UTC, datetime

from admin.rig import SESSION
from engine.wire import order
from store.support import fixgen


def test_a_reload_is_a_table_and_a_suspension_shows_with_when_it_dropped(rig):
    def admin(*words):
        result = fixgen("admin", "--port", rig.admin_port, *words)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    rig.settings.write_text(rig.settings.read_text() + "[SESSION]\nTargetCompID=NEW\n")
    assert re.search(r"US->NEW +added +now\n.*dry run", admin("reload", "--dry-run"))
    assert rig.client.reload(dry_run=True)["changes"] == rig.client.reload()["changes"] != []
    assert admin("reload") == "No changes.\n"
    rig.settings.write_text(rig.settings.read_text() + "Pasword=typo\n")
    assert admin("reload", "--dry-run").count("warning: ") == 1

    before = datetime.now(UTC)
    rig.peer().log_on().sock.close()
    dropped = datetime.fromisoformat(rig.becomes("disconnected").last_disconnect_time)
    assert before <= dropped <= datetime.now(UTC)
    rig.client.suspend_session("THEM", "Credit")
    assert rig.client.session("THEM").suspension_reason == "Credit"
    when = rf"{dropped:%H:%M:%S}Z \(\d+\w ago\)"
    row = rf"{SESSION} +disconnected,suspended .*{when} +peer_closed.*Credit"
    assert re.search(row, admin("get_all_session_states"))


def test_a_summary_counts_what_a_real_session_went_through(start):
    rig = start()
    peer = rig.peer().log_on()
    peer.trade("A")
    peer.send("2", "7=1|16=0|")
    assert (peer.expect("4")[123], peer.expect("D")[43]) == ("Y", "Y")
    peer.sock.sendall(peer.compose("D", order("B")).replace(b"11=B", b"11=C"))
    peer.send("0")
    assert peer.expect("2")[7] == "4"
    peer.sock.close()
    rig.becomes("disconnected")

    printed = fixgen("print", rig.folder / "store", "--summary", "--json", "--session", SESSION)
    day = json.loads(printed.stdout)
    assert day["messages"]["sent"] == {"Logon(A)": 1, "NewOrderSingle(D)": 1, "ResendRequest(2)": 1}
    assert [gaps["count"] for gaps in day["gaps"].values()] == [1, 1]
    assert day["other"] == {"gap-filled": 1, "garbled": 1, "replayed": 1}
    assert day["disconnects"] == {"peer_closed": 1}
