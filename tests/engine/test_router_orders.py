"""What the router example knows of its orders: across restarts, ClOrdIDs and FIX versions."""

import signal

import pytest

from engine.wire import ACCEPTOR, Peer, initiator, listener, order, timestamp
from generator.builders import fixgen

THREADS = {"inline": {}, "pool": {"Workers": 2, "HandlerThreads": 2}}


class Desk:
    """A router with clients C0 and C1, whose default venues are V0 and V1."""

    def __init__(self, launch, store, keys):
        self.launch, self.store, self.keys = launch, store, keys | {"FileStorePath": store}

    def start(self, version="FIX.4.4", **keys):
        """Every session resets at its Logon, so each start is in a new period."""
        with listener() as first, listener() as second:
            servers = {"V0": first, "V1": second}
            sessions = [ACCEPTOR | {"TargetCompID": "C0", "BeginString": version}]
            sessions += [ACCEPTOR | {"TargetCompID": "C1"}]
            sessions += [
                initiator(server.getsockname()[1]) | {"TargetCompID": name}
                for name, server in servers.items()
            ]
            self.router = self.launch(self.keys | {"ResetOnLogon": "Y"} | keys, sessions, "router")
            venues = [Peer(s.accept()[0], name).answer_logon() for name, s in servers.items()]
        self.router.sockets += [venue.sock for venue in venues]
        self.router.logs(r"V\d: Logged on", times=2)
        clients = [Peer(self.router.dial(), "C0", version), Peer(self.router.dial(), "C1")]
        return [client.log_on() for client in clients], venues

    def restart(self, *version, **keys):
        self.router.process.kill()
        self.router.process.wait()
        self.router.expected_status = -signal.SIGKILL
        return self.start(*version, **keys)


@pytest.fixture(params=THREADS)
def desk(request, launch, tmp_path):
    return Desk(launch, tmp_path / "store", THREADS[request.param])


def report(ids, kind="F", status="1", extra=""):
    return f"{ids}|17=E|150={kind}|39={status}|55=X|54=1|151=1|14=1|6=1|{extra}"


def cancel(name, earlier):
    return f"11={name}|41={earlier}|55=X|54=1|60={timestamp()}|38=10|"


def place(client, venue, name, extra=""):
    client.send("D", order(name, extra))
    return venue.expect("D")


def relay(venue, client, body, kind="8"):
    venue.send(kind, body)
    return client.expect(kind)


def test_after_a_kill_each_order_is_still_its_clients_though_they_share_ids(desk):
    clients, venues = desk.start()
    for client, venue in zip(clients, venues, strict=True):
        place(client, venue, "SAME")
    place(clients[0], venues[1], "TAKEN", "100=V1|")
    clients[1].send("D", order("TAKEN"))
    clients[1].expect("j")

    for _ in range(2):
        clients, venues = desk.restart()
        for number in (1, 0):
            fill = relay(venues[number], clients[number], report(f"37=O{number}|11=SAME"))
            assert fill[37] == f"O{number}"
        assert relay(venues[1], clients[0], report("37=O|11=TAKEN"))[11] == "TAKEN"
    clients[1].send("F", cancel("X", "TAKEN"))
    assert "another client" in clients[1].expect("j")[58]
    clients[0].send("F", cancel("X", "TAKEN"))
    assert venues[1].expect("F")[41] == "TAKEN"
    assert "lack" not in desk.router.log()


def test_a_report_with_only_an_order_id_finds_its_client_also_after_a_kill(desk):
    clients, venues = desk.start()
    for number, client in enumerate(clients):
        place(client, venues[0], f"A{number}", "100=V0|")
        relay(venues[0], client, report(f"37=O{number}|11=A{number}", "0", "0"))
    for _ in range(2):
        for number in (1, 0):
            assert relay(venues[0], clients[number], report(f"37=O{number}"))[37] == f"O{number}"
        venues[0].send("8", report("37=UNKNOWN"))
        assert venues[0].expect("j")[380] == "1"
        clients, venues = desk.restart()


def test_clients_may_share_ids_at_one_venue_and_never_see_the_routers_own(desk):
    clients, (venue, _) = desk.start(ReplaceClOrdID="Y")
    extra = "100=V0|453=1|448=FIRM|447=D|452=1|"
    placed = [place(client, venue, "A", extra) for client in clients]
    ids = [message[11] for message in placed]
    assert len({"A", *ids}) == 3 and all(len(name) <= 20 for name in ids)
    assert all(message[526] == "A" and extra in message.text for message in placed)

    # A repeat must be known for one, and a change of the setting strands no order.
    clients, (venue, _) = desk.restart(ReplaceClOrdID="Y")
    clients[0].send("D", "97=Y|" + order("A", extra))
    repeat = venue.expect("D")
    assert (repeat[11], repeat[97]) == (ids[0], "Y")
    venue.send("3", f"45={repeat[34]}|")
    assert clients[0].expect("j")[379] == "A"
    for setting in "YN":
        clients, (venue, _) = desk.restart(ReplaceClOrdID=setting)
        for client, name in zip(clients, ids, strict=True):
            assert relay(venue, client, report(f"37=O|11={name}"))[11] == "A"
        clients[1].send("F", cancel(f"B{setting}", "A"))
        request = venue.expect("F")
        assert request[41] == ids[1]
        pending = relay(venue, clients[1], report(f"37=O|11={request[11]}|41={ids[1]}", "6", "6"))
        assert (pending[11], pending[41]) == (f"B{setting}", "A")


def test_the_refusal_to_cancel_an_unknown_order_names_the_clients_ids(desk):
    (client, _), (venue, _) = desk.start(ReplaceClOrdID="Y")
    client.send("F", cancel("B", "NEVER"))
    request = venue.expect("F")
    refusal = relay(venue, client, f"37=NONE|11={request[11]}|41={request[41]}|39=8|434=1|", "9")
    assert (refusal[11], refusal[41]) == ("B", "NEVER")


def test_an_order_on_fix_42_reaches_its_venue_as_fix_44_or_is_refused(desk):
    (client, _), (venue, _) = desk.start("FIX.4.2", TranslateVersions="Y")
    terms = f"21=1|55=X|54=1|60={timestamp()}|38=10|"
    client.send("D", f"11=A|109=FUND|78=1|79=ACC|{terms}200=202703|205=5|40=B|44=1.50|47=P|")
    received = venue.expect("D")
    wanted = {40: "2", 59: "7", 44: "1.50", 528: "P", 541: "20270305", 448: "FUND", 452: "3"}
    assert received.items() >= (wanted | {11: "A", 79: "ACC"}).items()
    assert not received.keys() & {47, 109, 205}
    client.send("D", f"11=B|{terms}40=1|47=W|")
    refusal = client.expect("j")
    assert refusal[379] == "B" and "tag 47" in refusal[58]
    assert is_valid(desk, "FIX44", "FIX.4.4:US->V0")


def test_reports_on_fix_44_keep_their_meaning_in_fix_42(desk):
    keys = {"TranslateVersions": "Y", "ReplaceClOrdID": "Y"}
    (client, _), (venue, _) = desk.start("FIX.4.2", **keys)
    name = place(client, venue, "A", "21=1|")[11]
    (client, _), (venue, _) = desk.restart("FIX.4.2", **keys)
    extra = "32=1|31=2.50|60=20260102-03:04:05.678901|453=1|448=FUND|447=D|452=3|851=1|"
    for (kind, status), expected in {
        ("0", "0"): ("0", "0", "0"),
        ("5", "0"): ("0", "5", "5"),
        ("F", "1"): ("0", "1", "1"),
        ("5", "1"): ("0", "5", "1"),
        ("I", "1"): ("3", "1", "1"),
        ("F", "2"): ("0", "2", "2"),
        ("G", "2"): ("2", "2", "2"),
        ("H", "1"): ("1", "1", "1"),
        ("4", "4"): ("0", "4", "4"),
    }.items():
        got = relay(venue, client, "97=Y|" + report(f"37=O|11={name}", kind, status, extra))
        assert (got[20], got[150], got[39]) == expected
        assert (got[11], got[31], got[109], got[97]) == ("A", "2.50", "FUND", "Y")
        assert got[60] == "20260102-03:04:05.678"
    refusal = relay(venue, client, f"37=O|11=C|41={name}|39=4|434=1|102=99|58=late|", "9")
    assert (refusal[41], refusal[58]) == ("A", "late")
    assert is_valid(desk, "FIX42", "FIX.4.2:US->C0")


def is_valid(desk, dictionary, session):
    options = ("--dictionary", dictionary, "--session", session, "--strict")
    result = fixgen("print", desk.store, *options)
    return result.exit_code == 0 and "ClOrdID" in result.stdout
