"""A whole process beside peers that misbehave, and with very many sessions."""

import resource
import socket
import threading

import pytest

from engine.wire import ACCEPTOR, PATIENCE, Peer, eventually, order


def clients(count):
    return [{"TargetCompID": f"C{index}"} for index in range(count)]


def flood(sock, chunks):
    """Writes until the connection is dropped, and says whether it was."""
    try:
        for chunk in chunks:
            sock.sendall(chunk)
    except ConnectionError:
        return True
    return False


def announces_2_gb(program):
    peer = Peer(program.dial(), "C1").log_on()
    peer.sock.sendall(b"8=FIX.4.4\x019=2000000000\x0135=D\x01")
    assert flood(peer.sock, [b"x" * 65536] * 4096)
    program.logs("message_too_large")


def sends_endless_noise(program):
    noise = [b"GET / HTTP/1.1\r\n" * 4096] * 4096
    assert flood(program.dial(), noise)
    assert flood(Peer(program.dial(), "C1").log_on().sock, noise)
    program.logs("garbage")


def never_reads(program):
    peer = Peer(program.dial(), "C1").log_on()
    text = "58=" + "x" * 8000 + "|"
    assert flood(peer.sock, (peer.compose("D", order(n, text)) for n in range(32768)))
    program.logs("slow_consumer|write_stalled")


def idles_1500_times(program):
    before = program.descriptors()
    for _ in range(1500):
        program.dial()
    eventually(lambda: program.descriptors() >= before + 1500 or "logon_timeout" in program.log())
    Peer(program.dial(), "C1").log_on().trade("NEW")


@pytest.mark.parametrize(
    "misbehave", [announces_2_gb, sends_endless_noise, never_reads, idles_1500_times]
)
def test_a_session_keeps_trading_in_bounded_memory_beside_a_peer_that(
    launch, misbehave, record_property
):
    program = launch(ACCEPTOR, clients(2))
    healthy = Peer(program.dial(), "C0").log_on()
    healthy.trade("FIRST")
    sizes = [program.private_bytes()]
    done = threading.Event()

    def keep_trading():
        while not done.wait(0.002):
            healthy.trade(str(len(sizes)))
            sizes.append(program.private_bytes())

    trader = threading.Thread(target=keep_trading)
    trader.start()
    try:
        misbehave(program)
        assert trader.is_alive()
    finally:
        done.set()
        trader.join()
    healthy.trade("LAST")
    growth = max(*sizes, program.private_bytes()) - sizes[0]
    record_property("growth", growth)
    assert growth < 64e6


def limit_descriptors(soft, hard=None):
    hard = hard or resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def test_2000_open_descriptors_work_even_from_the_usual_soft_limit(launch):
    keys = ACCEPTOR | {"PendingTimeout": 600}
    program = launch(keys, clients(1), before=limit_descriptors(1024))
    for _ in range(2000):
        program.dial()
    eventually(lambda: program.descriptors() > 2000)
    Peer(program.dial(), "C0").log_on().trade("A")


def test_strangers_that_use_up_the_descriptors_give_way_to_a_session(launch):
    keys = ACCEPTOR | {"PendingTimeout": 600}
    program = launch(keys, clients(2), before=limit_descriptors(100, 100))
    healthy = Peer(program.dial(), "C0").log_on()
    for _ in range(300):
        program.dial()
    Peer(program.dial(), "C1").log_on().trade("A")
    assert program.descriptors() < 90
    assert program.cpu_share() < 0.2
    # Enough for the journal to need new files.
    for number in range(200):
        healthy.send("D", order(number, "58=" + "x" * 10000 + "|"))
        healthy.expect("D")


def test_having_no_descriptor_left_neither_spins_nor_crashes(launch):
    program = launch(ACCEPTOR, clients(2))
    healthy = Peer(program.dial(), "C0").log_on()
    limits = resource.prlimit(program.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(program.process.pid, resource.RLIMIT_NOFILE, (3, limits[1]))
    late = Peer(program.dial(), "C1")
    program.logs("cannot accept .* Too many open files")
    assert program.cpu_share() < 0.2
    healthy.trade("A")
    resource.prlimit(program.process.pid, resource.RLIMIT_NOFILE, limits)
    late.log_on().trade("B")


@pytest.mark.parametrize("workers", [1, 2])
def test_1000_sessions_trade_with_nothing_lost_and_idle_cheaply(launch, workers, record_property):
    program = launch(ACCEPTOR | {"Workers": workers}, clients(1000))
    peers = [Peer(program.dial(), f"C{index}").log_on() for index in range(1000)]
    for peer in peers:
        peer.sock.sendall(b"".join(peer.compose("D", order(f"{peer.name}-{n}")) for n in range(10)))
    for peer in peers:
        replies = [peer.expect("D") for _ in range(10)]
        assert [(r[34], r[11]) for r in replies] == [
            (str(n + 2), f"{peer.name}-{n}") for n in range(10)
        ]
    record_property("bytes_per_session", program.private_bytes() // 1000)
    assert program.private_bytes() / 1000 <= 256 * 1024
    eventually(lambda: program.cpu_share() < 0.05)


@pytest.mark.slow
def test_a_session_that_turns_idle_gives_back_what_a_burst_took(launch, monkeypatch):
    # Otherwise glibc decides for itself when freed memory leaves the process.
    monkeypatch.setenv("MALLOC_MMAP_THRESHOLD_", "131072")
    program = launch(ACCEPTOR, clients(1))
    peer = Peer(program.dial(), "C0")
    peer.send("A", "98=0|108=2|")
    peer.expect("A")
    peer.send("D", order("BIG", "58=" + "x" * 3_000_000 + "|"))
    peer.expect("D")
    swollen = program.private_bytes()

    def has_shrunk():
        peer.send("0")
        return program.private_bytes() < swollen - 5e6

    eventually(has_shrunk)


@pytest.mark.parametrize(
    "keys", [{"Workers": 200, "QueueSize": 4096}, {"QueueSize": 4 << 30}], ids=["threads", "memory"]
)
def test_more_than_the_machine_can_give_is_an_error_that_names_the_setting(launch, keys):
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20))
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    program = launch(ACCEPTOR | keys, clients(1), before=limit_memory)
    program.expected_status = 1
    program.process.wait(PATIENCE)
    program.logs("error: .*" + next(iter(keys)))


def test_an_idle_engine_with_a_pool_sleeps(launch):
    program = launch(ACCEPTOR | {"Workers": 2, "HandlerThreads": 2}, clients(1))
    Peer(program.dial(), "C0").log_on().trade("A")
    assert program.cpu_share() < 0.05


def test_sessions_run_over_ipv6(launch):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    keys = {"SocketAcceptHost": "::1", "AllowedRemoteAddresses": "::1"}
    acceptor = launch(ACCEPTOR | keys, clients(2))
    Peer(acceptor.dial("::1"), "C0").log_on().trade("A")
    keys = {"ConnectionType": "initiator", "SocketConnectHost": "::1", "SenderCompID": "C1"}
    client = launch(keys | {"SocketConnectPort": acceptor.port}, [{"TargetCompID": "US"}])
    client.logs(r"connected to \[::1\]")
    acceptor.logs(r"(?i)US->C1.*logged on")


@pytest.mark.parametrize(
    "keys",
    [{"NumaNode": 0, "NumaAllocations": "Y"}, {"LockPages": "Y"}, {"SocketInterface": "lo"}],
    ids=lambda keys: next(iter(keys)),
)
def test_a_latency_control_is_honoured_or_refused_by_name(launch, keys):
    program = launch(ACCEPTOR | keys, clients(1))
    if program.logs("listening|error: ") == "listening":
        Peer(program.dial(), "C0").log_on().trade("A")
        return
    program.expected_status = 1
    program.process.wait(PATIENCE)
    assert next(iter(keys)) in program.log() or "socket" in program.log()
