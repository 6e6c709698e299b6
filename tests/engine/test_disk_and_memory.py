"""FileStoreSync on a disk that the test can stop, and memory after a burst."""

import re
import select
import subprocess
import threading
import time

import pytest

from engine.wire import ACCEPTOR, Peer, eventually, initiator, listener, order

# While the file DISK exists, a sync waits, and so does a new file in a folder named slow; or they
# fail, if that file is not empty.
DISK = """
#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>
#include <cerrno>
#include <cstdio>
#include <cstring>
static bool works() {
    struct stat file {};
    if (stat(DISK, &file) == 0) std::fputs("a sync waits\\n", stderr);
    while (stat(DISK, &file) == 0) {
        if (file.st_size != 0) return errno = EIO, false;
        usleep(1000);
    }
    return true;
}
extern "C" int msync(void* start, size_t size, int flags) {
    const auto next = reinterpret_cast<decltype(msync)*>(dlsym(RTLD_NEXT, "msync"));
    return works() ? next(start, size, flags) : -1;
}
extern "C" int posix_fallocate(int file, off_t from, off_t size) {
    const auto next = reinterpret_cast<decltype(posix_fallocate)*>(dlsym(RTLD_NEXT, __func__));
    char link[32], path[4096] = {};
    std::snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    const bool is_slow = readlink(link, path, sizeof path - 1) > 0 && std::strstr(path, "/slow/");
    return !is_slow || works() ? next(file, from, size) : EIO;
}
"""
SYNCED = {"FileStoreSync": "Y"}


@pytest.fixture
def disk(tmp_path, monkeypatch):
    switch, library = tmp_path / "disk", tmp_path / "disk.so"
    build = ["g++", "-shared", "-fPIC", f'-DDISK="{switch}"', "-xc++", "-", "-o", library]
    subprocess.run(build, input=DISK, text=True, check=True)
    monkeypatch.setenv("LD_PRELOAD", str(library))
    return switch


def is_silent(peer):
    return not select.select([peer.sock], [], [], 0.1)[0]


def test_no_worker_waits_for_a_sync_and_sessions_sync_together(disk, launch):
    sessions = [SYNCED | {"TargetCompID": f"S{n}"} for n in range(8)]
    program = launch(ACCEPTOR, [*sessions, {"TargetCompID": "PLAIN"}])
    peers = [Peer(program.dial(), f"S{n}").log_on() for n in range(8)]
    plain = Peer(program.dial(), "PLAIN").log_on()
    disk.touch()
    for peer in peers:
        for number in range(50):
            peer.send("D", order(number))
    program.logs("a sync waits", 8)
    plain.trade("meanwhile")
    assert all(map(is_silent, peers))
    disk.unlink()
    for peer in peers:
        assert [int(peer.expect("D")[11]) for _ in range(50)] == list(range(50))


@pytest.mark.parametrize("pool", [0, 1])
def test_a_late_segment_holds_back_only_its_own_session(disk, launch, tmp_path, pool):
    sessions = [{"TargetCompID": "A", "FileStorePath": tmp_path / "slow"}, {"TargetCompID": "B"}]
    program = launch(ACCEPTOR | {"HandlerThreads": pool}, sessions)
    slow, neighbour = (Peer(program.dial(), name).log_on() for name in "AB")
    disk.touch()
    padding = f"58={'x' * 1000}|"
    for number in range(80):
        slow.send("D", order(number, padding))
    program.logs("a sync waits")
    for number in range(300):  # through segments of its own
        neighbour.send("D", order(number, padding))
        neighbour.expect("D")
    disk.unlink()
    assert [int(slow.expect("D")[11]) for _ in range(80)] == list(range(80))
    assert "The store failed" not in program.log()
    journal = b"".join(path.read_bytes() for path in tmp_path.glob("slow/*/*.journal"))
    assert journal.count(b"\x0135=D\x01") == 160


def test_after_a_failed_sync_nothing_is_sent(disk, launch):
    program = launch(ACCEPTOR | SYNCED, [{"TargetCompID": "THEM"}])
    peer = Peer(program.dial(), "THEM").log_on()
    disk.write_text("broken")
    peer.send("D", order("A"))
    assert peer.receive() is None
    program.logs("store_failure.*cannot sync")


@pytest.mark.parametrize("workers", [1, 2])
def test_a_forwarded_order_is_synced_before_its_source_counts_it(disk, launch, tmp_path, workers):
    keys = {"Workers": workers, "FileStorePath": tmp_path / "store"}
    with listener() as server:
        to_venue = initiator(server.getsockname()[1]) | SYNCED | {"TargetCompID": "V"}
        sessions = [ACCEPTOR | {"TargetCompID": "C"}, to_venue]
        router = launch(keys, sessions, "router")
        venue = Peer(server.accept()[0], "V").answer_logon()
        router.sockets.append(venue.sock)
        router.logs("V: Logged on")
        client = Peer(router.dial(), "C").log_on()
        client.send("D", order("SYNCED"))
        venue.expect("D")
        disk.touch()
        client.send("D", order("WAITS"))
        router.logs("a sync waits")
        client.send("1", "112=HANDLED|")
        client.expect("0")
        router.process.kill()
        router.expected_status = router.process.wait()
        disk.unlink()

        router = launch(keys, sessions, "router")
    number, client = client.number, Peer(router.dial(), "C")
    client.number = number
    assert client.log_on().expect("2")[7] == "3"


@pytest.mark.parametrize("catches_up", [False, True])
def test_a_reset_after_a_kill_reports_what_waited_for_a_slow_peer(launch, tmp_path, catches_up):
    keys = ACCEPTOR | {"FileStorePath": tmp_path / "store", "SocketSendBufferSize": "16K"}
    keys |= {"SendStallTimeout": 600}
    program = launch(keys, [{"TargetCompID": "THEM"}])
    peer = Peer(program.dial(), "THEM").log_on()

    def journal():
        return b"".join(path.read_bytes() for path in tmp_path.glob("store/*/*.journal"))

    for number in range(100):
        peer.send("D", order(number, f"58={'x' * 10_000}|"))
    eventually(lambda: (text := journal()).count(b"\x0135=D") == 200 and b"unsent from" in text)
    if catches_up:
        for _ in range(100):
            peer.expect("D")
        peer.trade("last")
    program.process.kill()
    program.expected_status = program.process.wait()

    program = launch(keys, [{"TargetCompID": "THEM"}])
    Peer(program.dial(), "THEM").send("A", "98=0|108=600|141=Y|")
    program.logs("Logged on")
    lost = re.search(r"Lost outbound messages (\d+) to 101", program.log())
    assert "Lost outbound" not in program.log() if catches_up else lost and int(lost[1]) < 50


@pytest.mark.parametrize("kind", ["D", "unhandled"])
def test_the_queues_of_threads_and_of_the_log_give_their_memory_back(launch, kind):
    keys = {"HandlerThreads": 1, "UseDataDictionary": "N"}
    program = launch(ACCEPTOR | keys, [{"TargetCompID": "THEM"}])
    peer = Peer(program.dial(), "THEM").log_on()
    peer.trade("warm")
    before = program.private_bytes()
    for _ in range(20):
        peer.sock.sendall(b"".join(peer.compose(kind, f"58={'x' * 2000}|") for _ in range(100)))
        for _ in range(100):
            peer.receive()
    eventually(lambda: program.private_bytes() < before + 2e6)


@pytest.mark.parametrize("pool", [0, 1])
@pytest.mark.parametrize("load", ["orders", "test requests", "one message"])
def test_memory_returns_after_a_burst_while_traffic_goes_on(launch, pool, load):
    keys = {"HandlerThreads": pool, "QueueSize": 1 << 18, "UseDataDictionary": "N"}
    program = launch(ACCEPTOR | keys, [{"TargetCompID": "THEM"}])
    peer = Peer(program.dial(), "THEM").log_on()
    peer.trade("warm")
    before = program.private_bytes()
    kind, body, count = {
        "orders": ("D", f"11=A|58={'x' * 20_000}|", 600),
        "test requests": ("1", f"112={'x' * 20_000}|", 600),
        "one message": ("D", "11=A|" + "58=x|" * 500_000, 1),
    }[load]
    burst = b"".join(peer.compose(kind, body) for _ in range(count))
    writer = threading.Thread(target=peer.sock.sendall, args=(burst,))
    writer.start()
    eventually(lambda: program.private_bytes() > before + 4e6)
    for _ in range(count):
        peer.receive()
    writer.join()
    growth = program.private_bytes() - before

    def has_returned():
        peer.trade("trickle")
        time.sleep(0.1)
        return program.private_bytes() < before + max(1.5e6, growth / 20)

    eventually(has_returned)
