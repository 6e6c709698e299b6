"""`fixgen print --order` and `--summary` on what a real router journals."""

import json

import pytest

from engine.wire import ACCEPTOR, Peer, initiator, listener, order
from store.support import fixgen


@pytest.mark.parametrize(("replace", "workers"), [("N", 1), ("Y", 1), ("Y", 2)])
def test_an_order_is_followed_across_the_routers_sessions(launch, tmp_path, replace, workers):
    with listener() as server:
        sessions = [ACCEPTOR | {"TargetCompID": name} for name in ("C0", "C1")]
        sessions.append(initiator(server.getsockname()[1]) | {"TargetCompID": "V"})
        keys = {"ReplaceClOrdID": replace, "Workers": workers, "FileStorePath": tmp_path / "store"}
        router = launch(keys, sessions, "router")
        venue = Peer(server.accept()[0], "V").answer_logon()
    router.sockets.append(venue.sock)
    venue.send("1", "112=READY|")
    venue.expect("0")
    client, other = (Peer(router.dial(), name).log_on() for name in ("C0", "C1"))

    client.send("D", order("A"))
    first = venue.expect("D")[11]
    other.send("D", order("A"))
    venue.expect("D") if replace == "Y" else other.expect("j")
    client.send("F", "41=A|" + order("B").replace("40=1|", ""))
    cancel = venue.expect("F")[11]
    terms = "37=O|55=NOKIA.HE|54=1|38=10|14=0|6=0|"
    venue.send("8", f"17=1|150=0|39=0|11={first}|151=10|{terms}")
    venue.send("8", f"17=2|150=4|39=4|11={cancel}|41={first}|151=0|{terms}")
    assert [client.expect("8")[39] for _ in range(2)] == ["0", "4"]
    router.stop()

    def printed(*options):
        lines = fixgen("print", tmp_path / "store", "--json", *options).stdout.splitlines()
        return list(map(json.loads, lines))

    ours, theirs = printed("--order", "A")
    assert printed("--order", cancel) == [ours | {"order": cancel}]
    steps = [(e["session"][12:], e["direction"], e["name"][:5]) for e in ours["events"]]
    assert steps[:4] == [
        ("C0", "received", "NewOr"),
        ("V", "sent", "NewOr"),
        ("C0", "received", "Order"),
        ("V", "sent", "Order"),
    ]
    assert sorted(steps[4:]) == [("C0", "sent", "Execu")] * 2 + [("V", "received", "Execu")] * 2
    assert list(ours["final"].values()) == ["canceled; 0 of 10 filled"] * 2
    assert [name[12:] for name in theirs["final"]] == (["C1", "V"] if replace == "Y" else ["C1"])
    assert [(day["orders"], day["answered"]) for day in printed("--summary")][:2] == [
        (1, 1),
        (1, 0),
    ]
