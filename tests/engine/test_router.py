"""The router example, between Python clients and venues."""

import signal
import time

import pytest

from engine.wire import ACCEPTOR, Peer, eventually, initiator, listener, order, timestamp


def report(name, status="0"):
    return f"37=O|17=E|150=0|39={status}|11={name}|55=NOKIA.HE|54=1|151=10|14=0|6=0.00|"


@pytest.fixture(params=[(1, 0), (2, 0), (2, 2)], ids=["inline", "two workers", "pool"])
def market(request, launch):
    workers, pool = request.param
    with listener() as first, listener() as second:
        servers = {"V0": first, "V1": second}
        sessions = [ACCEPTOR | {"TargetCompID": f"C{n}"} for n in range(3)]
        sessions += [
            initiator(server.getsockname()[1]) | {"TargetCompID": name}
            for name, server in servers.items()
        ]
        router = launch({"Workers": workers, "HandlerThreads": pool}, sessions, "router")
        venues = [Peer(server.accept()[0], name).answer_logon() for name, server in servers.items()]
    for venue in venues:
        router.sockets.append(venue.sock)
        venue.send("1", "112=READY|")
        venue.expect("0")
    return router, [Peer(router.dial(), f"C{n}").log_on() for n in range(3)], venues


def test_orders_reach_their_venues_and_reports_their_clients_with_bodies_unchanged(market):
    _, clients, venues = market
    bodies = {}
    for number in range(50):
        for client in clients:
            name = f"{client.name}-{number}"
            extra = f"44=01.500|100=V{number % 2}|453=1|448=FIRM|447=D|452=1|"
            bodies[name] = order(name, extra)
            client.send("D", bodies[name])
    for venue in venues:
        for _ in range(75):
            received = venue.expect("D")
            assert received[100] == received[56] == venue.name
            assert f"|{bodies[received[11]]}10=" in received.text
            venue.send("8", report(received[11]))
    for client in clients:
        reports = [client.expect("8") for _ in range(50)]
        assert {r[11] for r in reports} == {f"{client.name}-{number}" for number in range(50)}
        assert all(f"|{report(r[11])}10=" in r.text for r in reports)


def test_a_cancel_follows_its_order_and_no_other_client_can_touch_it(market):
    _, clients, venues = market
    clients[0].send("D", order("A", "100=V1|"))
    venues[1].expect("D")
    cancel = f"41=A|11=B|55=NOKIA.HE|54=1|60={timestamp()}|38=10|"
    for kind, body in [("D", order("A")), ("F", cancel)]:
        clients[1].send(kind, body)
        assert "another client" in clients[1].expect("j")[58]
    clients[0].send("F", cancel)
    assert venues[1].expect("F")[41] == "A"


def test_a_client_gets_a_reject_if_the_venue_is_down_or_unknown(market):
    router, clients, venues = market
    venues[0].sock.close()
    router.logs("V0.*peer_closed")
    clients[0].send("D", f"43=Y|122=20200101-00:00:00|{order('MAY-BE-LIVE')}")
    clients[0].send("D", order("A"))
    reject = clients[0].expect("j")
    assert (reject[379], reject[380]) == ("A", "4")
    clients[0].send("D", order("B", "100=NOWHERE|"))
    assert clients[0].expect("j")[58] == "Unknown venue"
    clients[0].send("D", "97=Y|" + order("C", "100=V1|"))
    assert venues[1].expect("D")[97] == "Y"


@pytest.mark.parametrize("pool", [0, 1])
def test_a_client_gets_a_reject_if_its_order_fails_on_another_thread(launch, pool):
    throttle = {"OutboundThrottleLimit": 1, "OutboundThrottleWindow": 600}
    throttle |= {"OutboundThrottleAction": "Reject", "TargetCompID": "V0"}
    with listener() as server:
        sessions = [
            ACCEPTOR | {"TargetCompID": "C0"},
            initiator(server.getsockname()[1]) | throttle,
        ]
        router = launch({"Workers": 2, "HandlerThreads": pool}, sessions, "router")
        venue = Peer(server.accept()[0], "V0").answer_logon()
    router.sockets.append(venue.sock)
    router.logs("V0: Logged on")
    client = Peer(router.dial(), "C0").log_on()
    for name in "AB":
        client.send("D", order(name))
    assert venue.expect("D")[11] == "A"
    assert client.expect("j")[379] == "B"


@pytest.mark.parametrize("pool", [0, 2])
def test_a_kill_between_two_workers_loses_no_order(launch, tmp_path, pool):
    keys = {"Workers": 2, "HandlerThreads": pool, "FileStorePath": tmp_path / "store"}
    with listener() as server:
        to_venue = initiator(server.getsockname()[1]) | {"TargetCompID": "V0"}
        sessions = [ACCEPTOR | {"TargetCompID": "C0"}, to_venue]
        router = launch(keys, sessions, "router")
        venue = Peer(server.accept()[0], "V0").answer_logon()
        router.sockets.append(venue.sock)
        router.logs("V0: Logged on")
        client = Peer(router.dial(), "C0").log_on()
        client.sock.sendall(b"".join(client.compose("D", order(n)) for n in range(2000)))
        venue.expect("D")
        router.process.kill()
        router.process.wait()
        router.expected_status = -signal.SIGKILL

        router = launch(keys, sessions, "router")
        venue = Peer(server.accept()[0], "V0")
        router.sockets.append(venue.sock)
    # On both sides, Logon is message 1 and order N is message N + 2.
    last_journalled = int(venue.expect("A")[34]) - 3
    number, client = client.number, Peer(router.dial(), "C0")
    client.number = number + 1
    first_asked_for = int(client.log_on().expect("2")[7]) - 2
    assert first_asked_for <= last_journalled + 1


def fill(name, number):
    parties = "453=2|448=A|447=D|452=1|448=B|447=D|452=3|"
    return (
        f"37=O|11={name}|{parties}17=E{number}|150=F|39=1|55=X|54=1|151=9|14=1|6=1|354=3|355=a=b|"
    )


@pytest.mark.parametrize("kind", ["3", "j"])
def test_a_venues_reject_reaches_the_client_whose_order_it_names(market, kind):
    _, clients, venues = market
    numbers = []
    for client in clients:
        client.send("0")
        client.send("D", order(client.name, "100=V1|"))
        numbers.append(venues[1].expect("D")[34])
    for number in reversed(numbers):
        reason = "373=1|" if kind == "3" else "380=2|"
        venues[1].send(kind, f"45={number}|372=D|{reason}58=Not {number}|")
    for client, number in zip(clients, numbers, strict=True):
        reject = client.expect("j")
        assert (reject[45], reject[372], reject[379]) == ("3", "D", client.name)
        assert (reject[58], reject[380]) == (f"Not {number}", "0" if kind == "3" else "2")


@pytest.fixture(params=[(1, 0), (2, 0), (2, 2)], ids=["inline", "two workers", "pool"])
def start_router(request, launch, tmp_path):
    """Starts a router with the keys for client C0, a plain client C1, and a venue."""

    def start(client_keys, venue_keys=None):
        keys = dict(zip(("Workers", "HandlerThreads"), request.param, strict=True))
        with listener() as server:
            sessions = [
                ACCEPTOR | {"TargetCompID": "C0"} | client_keys,
                initiator(server.getsockname()[1])
                | {"TargetCompID": "V0", "ResetOnLogon": "Y"}
                | (venue_keys or {}),
                ACCEPTOR | {"TargetCompID": "C1", "ResetOnLogon": "Y"},
            ]
            router = launch(keys | {"FileStorePath": tmp_path / "store"}, sessions, "router")
            venue = Peer(server.accept()[0], "V0").answer_logon()
        router.sockets.append(venue.sock)
        router.logs("V0: Logged on")
        return router, venue

    return start


def other_client_trades(router, venue):
    """This also shows that the router has dealt with all that the venue sent before."""
    other = Peer(router.dial(), "C1").log_on()
    other.send("D", order("OTHER"))
    assert venue.expect("D")[11] == "OTHER"
    venue.send("8", report("OTHER"))
    assert other.expect("8")[11] == "OTHER"


def test_a_reject_finds_an_order_that_waited_behind_a_throttle(start_router):
    router, venue = start_router({}, {"OutboundThrottleLimit": 1, "OutboundThrottleWindow": 0.05})
    client = Peer(router.dial(), "C0").log_on()
    for name in "ABC":
        client.send("D", order(name))
    for received in [venue.expect("D") for _ in "ABC"]:
        venue.send("3", f"45={received[34]}|")
        assert client.expect("j")[379] == received[11]


@pytest.mark.parametrize(
    "refusal", [{"OutboundThrottleAction": "Reject"}, {"OutboundThrottleExpiry": 0.01}], ids=str
)
def test_a_client_whose_throttle_refuses_fills_gets_them_in_order_and_stops_nobody(
    start_router, refusal
):
    throttle = {"OutboundThrottleLimit": 10, "OutboundThrottleWindow": 0.05}
    router, venue = start_router(throttle | refusal)
    client = Peer(router.dial(), "C0").log_on()
    client.send("D", order("A"))
    venue.expect("D")
    for first in range(0, 90, 15):  # bursts, so that new fills meet those that are handed back
        venue.sock.sendall(b"".join(venue.compose("8", fill("A", first + n)) for n in range(15)))
        time.sleep(0.03)
    other_client_trades(router, venue)
    for number in range(90):
        assert f"|{fill('A', number)}10=" in client.expect("8").text


@pytest.mark.parametrize("killed", [False, True], ids=["running", "killed"])
@pytest.mark.parametrize("reset_by", ["router", "client"])
def test_fills_for_an_absent_client_outlast_a_reset_of_its_numbers(start_router, reset_by, killed):
    keys = {"ResetOnLogon": "Y" if reset_by == "router" else "N"}
    router, venue = start_router(keys)
    client = Peer(router.dial(), "C0").log_on()
    client.send("D", order("A"))
    venue.expect("D")
    client.send("5")
    client.expect("5")
    router.logs("C0: Disconnected")
    for number in range(5):
        venue.send("8", fill("A", number))
    other_client_trades(router, venue)
    if killed:
        eventually(lambda: stored_fills(router) >= 5)
        router.process.kill()
        router.process.wait()
        router.expected_status = -signal.SIGKILL
        router, venue = start_router(keys)
    client = Peer(router.dial(), "C0")
    client.send("A", "98=0|108=600|141=Y|")
    client.expect("A")
    assert [client.expect("8")[17] for _ in range(5)] == [f"E{number}" for number in range(5)]


def stored_fills(router):
    """Counts those kept for client C0, whether in its own journal or held."""
    store = router.log_path.parents[1] / "store"
    paths = store.rglob("*+C0*/*.journal")
    return sum(path.read_bytes().count(b"\x01150=F\x01") for path in paths)


def test_a_client_that_never_reads_stops_neither_the_venue_nor_another_client(start_router):
    router, venue = start_router({"MaxSendQueue": "64K"})
    client = Peer(router.dial(), "C0").log_on()
    client.send("D", order("A"))
    venue.expect("D")
    for number in range(400):
        venue.send("8", fill("A", number) + f"58={'x' * 20_000}|")
    other_client_trades(router, venue)


@pytest.mark.slow
def test_replaced_and_cancelled_orders_are_forgotten_and_a_live_one_is_not(start_router):
    router, venue = start_router({})
    client = Peer(router.dial(), "C0").log_on()

    def exchange(requests, reports):
        client.sock.sendall(b"".join(client.compose(*request) for request in requests))
        for kind, _ in requests:
            venue.expect(kind)
        venue.sock.sendall(b"".join(venue.compose("8", body) for body in reports))
        for _ in reports:
            client.expect("8")

    # The venue refuses a repeat of an order that it has, which must not end that order.
    exchange([("D", order("LIVE"))] * 2, [report("LIVE"), report("LIVE", "8")])
    exchange([("D", order("R0")), ("D", order("GONE"))], [report("R0"), report("GONE", "4")])
    replaced = "37=O|17=E|150=5|39=0|11=R{}|41=R{}|55=X|54=1|151=1|14=0|6=0|"
    for first in range(1, 101_001, 500):
        numbers = range(first, first + 500)
        exchange(
            [("G", order(f"R{n}", f"41=R{n - 1}|")) for n in numbers],
            [replaced.format(n, n - 1) for n in numbers],
        )
    for name in ("R0", "GONE"):
        venue.send("8", report(name))
        assert venue.expect("j")[379] == name
    for name in ("LIVE", "R101000", "R100000"):
        venue.send("8", report(name))
        assert client.expect("8")[11] == name


def test_clients_and_venues_that_come_while_it_runs_are_routed(launch):
    template = ACCEPTOR | {"TargetCompID": "*", "AcceptorTemplate": "Y", "DefaultVenue": "V1"}
    with listener() as first, listener() as second:
        sessions = [template, initiator(first.getsockname()[1]) | {"TargetCompID": "V0"}]
        router = launch({"Workers": 2, "ReloadOnSighup": "Y"}, sessions, "router")
        router.sockets.append(first.accept()[0])
        keys = initiator(second.getsockname()[1]) | {"TargetCompID": "V1"}
        with (router.log_path.parent / "settings.cfg").open("a") as file:
            file.write("[SESSION]\n" + "".join(f"{key}={value}\n" for key, value in keys.items()))
        router.process.send_signal(signal.SIGHUP)
        venue = Peer(second.accept()[0], "V1").answer_logon()
    router.sockets.append(venue.sock)
    venue.send("1", "112=READY|")
    venue.expect("0")
    client = Peer(router.dial(), "NEWCOMER").log_on()
    client.send("D", order("A"))
    venue.send("8", report(venue.expect("D")[11]))
    assert client.expect("8")[11] == "A"
