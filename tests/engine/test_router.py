"""The router example, between Python clients and venues."""

import signal

import pytest

from engine.wire import ACCEPTOR, Peer, initiator, listener, order, timestamp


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
