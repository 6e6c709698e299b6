"""`fixgen print` on the journal of a real router, which stores fills for an absent client."""

import json

from engine.wire import ACCEPTOR, Peer, Program, eventually, initiator, listener, order
from store.support import fixgen


def test_messages_that_were_only_stored_are_told_from_those_that_were_sent(tmp_path):
    def printed():
        options = ["--json", "--type", "8", "--session", "*->C"]
        lines = fixgen("print", tmp_path / "store", *options).stdout.splitlines()
        return [json.loads(line)["direction"] for line in lines]

    def fill(count):
        venue.send("8", "37=O|17=E|150=F|39=1|11=A|55=X|54=1|151=1|14=1|6=1|")
        eventually(lambda: len(printed()) == count)

    with listener() as server:
        to_venue = initiator(server.getsockname()[1]) | {"TargetCompID": "V"}
        router = Program(tmp_path, "router", {}, [ACCEPTOR | {"TargetCompID": "C"}, to_venue])
        venue = Peer(server.accept()[0], "V").answer_logon()
    try:
        router.sockets.append(venue.sock)
        router.logs("V: Logged on")
        client = Peer(router.dial(), "C").log_on()
        client.send("D", order("A"))
        venue.expect("D")
        fill(1)
        client.send("5")
        router.logs("C: Disconnected")
        fill(2)
        fill(3)
        number, client = client.number, Peer(router.dial(), "C")
        client.number = number
        client.log_on()
        fill(4)
    finally:
        assert router.stop() == 0
    assert printed() == ["sent", "stored", "stored", "sent"]
