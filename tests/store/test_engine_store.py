"""The journal's rules, as a counterparty of a real engine sees them."""

import resource
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from engine.wire import Peer, eventually, timestamp
from store import soak
from store.support import BIN, SESSION, fixgen, segments


class Engine:
    """store_peer as an acceptor, and its counterparty's end of the connection."""

    def __init__(self, stack, settings, launcher):
        self.stack = stack
        self.log = settings.with_suffix(".log")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*launcher, BIN / "store_peer", settings],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        stack.enter_context(self.process)
        stack.callback(self.kill)
        self.started = self.process.stdout.readline().split()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def tell(self, command):
        self.process.stdin.write(command + "\n")
        self.process.stdin.flush()

    def ledger_until(self, word):
        lines = []
        while not lines or lines[-1][0] != word:
            lines.append(self.process.stdout.readline().split())
            assert lines[-1], self.log.read_text()
        return lines

    def send_orders(self, count):
        """The orders that send() accepted, by number, and why it refused the next."""
        self.tell(f"send {count}")
        lines = self.ledger_until("done")
        sent = {int(line[1]): line[2] for line in lines if line[0] == "sent"}
        return sent, next((line[1] for line in lines if line[0] == "refused"), None)

    def log_on(self, number, extra=""):
        address = ("127.0.0.1", int(self.started[1]))
        self.socket = self.stack.enter_context(socket.create_connection(address))
        self.peer = Peer(self.socket, "THEM")
        self.read = self.peer.receive
        self.write("A", number, f"98=0|108=300|{extra}")
        return int(self.peer.expect("A")[34])

    def write(self, msg_type, number, body="", *, again=False):
        self.peer.number = number
        self.peer.send(msg_type, (f"43=Y|122={timestamp()}|" if again else "") + body)

    def orders_until_heartbeat(self, number):
        """The orders that arrive before the answer to a TestRequest."""
        self.write("1", number, "112=end|")
        orders = []
        while (message := self.read())[35] != "0":
            orders += [message] if message[35] == "D" else []
        return orders

    def resend(self, number):
        """Uses two numbers."""
        self.write("2", number, "7=1|16=0|")
        orders = self.orders_until_heartbeat(number + 1)
        assert all(order[43] == "Y" for order in orders)
        return ids(orders)


def ids(orders):
    found = {int(order[34]): order[11] for order in orders}
    assert len(found) == len(orders), "a number was used twice"
    return found


@pytest.fixture
def store(tmp_path):
    return tmp_path / "store"


@pytest.fixture
def start(tmp_path, store):
    def start(launcher=(), **keys):
        settings = soak.write_settings(
            tmp_path / f"{time.monotonic_ns()}.cfg",
            ConnectionType="acceptor",
            SenderCompID="US",
            TargetCompID="THEM",
            SocketAcceptHost="127.0.0.1",
            SocketAcceptPort=0,
            FileStorePath=store,
            FileStoreSegmentSize=65536,
            **keys,
        )
        return Engine(stack, settings, launcher)

    with ExitStack() as stack:
        yield start


@pytest.mark.parametrize("sync", ["N", "Y"])
def test_all_that_the_peer_saw_before_a_kill_is_replayed_and_no_number_is_reused(start, sync):
    seen, highest, number = [], 0, 1
    for count in (1, 40, 300, 7):
        engine = start(FileStoreSync=sync)
        assert engine.log_on(number) > highest
        assert ids(seen).items() <= engine.resend(number + 1).items()
        number += 3
        # The number of the TestRequest is kept after its answer, so a kill could come between.
        engine.send_orders(0)
        engine.tell("rate 50000")
        seen += (engine.read() for _ in range(count))
        engine.kill()
        seen += iter(engine.read, None)
        highest = int(seen[-1][34])
    engine = start()
    assert engine.log_on(number) > highest
    assert ids(seen).items() <= engine.resend(number + 1).items()


@pytest.mark.parametrize("threads", [0, 1])
def test_a_kill_in_a_handler_redelivers_that_one_message_flagged(start, store, threads):
    bodies = {2: "11=first|", 3: "11=second|58=hang|", 4: "11=third|"}
    engine = start(HandlerThreads=threads)
    engine.log_on(1)
    for number, body in bodies.items():
        engine.write("D", number, body)
    engine.ledger_until("received")
    assert engine.ledger_until("received")[-1] == ["received", "3", "second", "-"]
    if threads:  # the worker hears a little later that the first was handled
        eventually(lambda: "next inbound 3," in fixgen("journal", "show", store).stdout)
    engine.kill()

    engine = start(HandlerThreads=threads)
    engine.log_on(5)
    request = engine.read()
    assert (request[35], request[7]) == ("2", "3")
    for number, order_id in ((3, "second"), (4, "third")):
        engine.write("D", number, bodies[number], again=True)
        assert engine.ledger_until("received")[-1] == ["received", str(number), order_id, "Y"]


def check_full_disk(engine, make_room, cause):
    sent, refusal = {}, None
    while refusal is None:
        assert len(sent) < 20_000
        more, refusal = engine.send_orders(200)
        assert ids([engine.read() for _ in more]) == more
        sent |= more
    assert refusal == "store_failed"
    assert engine.orders_until_heartbeat(2) == [], "the session lives, and nothing more was sent"

    make_room()
    more, refusal = engine.send_orders(500)
    assert (refusal, min(more)) == (None, max(sent) + 2), "only the Heartbeat used a number"
    assert ids(engine.orders_until_heartbeat(3)) == more
    assert engine.resend(4) == sent | more
    engine.socket.close()
    engine.process.stdin.close()
    assert engine.process.wait(60) == 0
    assert cause in engine.log.read_text()


def test_past_the_file_size_limit_send_fails_and_later_goes_on(start):
    engine = start()
    engine.log_on(1)
    pid, limit = engine.process.pid, resource.RLIMIT_FSIZE
    before = resource.getrlimit(limit)
    resource.prlimit(pid, limit, (32768, before[1]))
    check_full_disk(engine, lambda: resource.prlimit(pid, limit, before), "File too large")


def test_on_a_full_file_system_send_fails_and_later_goes_on(start, store):
    store.mkdir()
    script = 'mount -t tmpfs -o size=1m none "$0" && fallocate -l 700k "$0/ballast" && exec "$@"'
    launcher = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, store]
    if subprocess.run([*launcher, "true"], capture_output=True).returncode != 0:
        pytest.skip("this system lets no user mount a private tmpfs")
    engine = start(launcher)
    engine.log_on(1)
    ballast = Path(f"/proc/{engine.process.pid}/root{store}/ballast")
    check_full_disk(engine, ballast.unlink, "No space left on device")


@pytest.mark.parametrize("restart", [False, True])
def test_nothing_from_before_a_reset_is_replayed(start, restart):
    engine = start()
    engine.log_on(1)
    engine.send_orders(400)
    engine.socket.close()
    engine.ledger_until("logout")
    assert engine.log_on(1, "141=Y|") == 1
    sent, _ = engine.send_orders(3)
    assert ids([engine.read() for _ in sent]) == sent
    if restart:
        engine.kill()
        engine = start()
        engine.log_on(2)
    assert engine.resend(2 + restart) == sent


def test_a_torn_record_is_cut_and_logged_and_other_damage_stops_the_engine(start, store):
    engine = start()
    sent, _ = engine.send_orders(3)
    engine.kill()
    path = segments(store)[0]
    whole = path.read_bytes()

    damaged = whole.replace(sent[2].encode(), sent[1].encode())
    path.write_bytes(damaged)
    engine = start()
    assert engine.process.wait(60) == 1
    offset = whole.rindex(b"8=FIX", 0, whole.index(sent[2].encode())) - 24
    assert f"{path}: offset {offset}: the journal is damaged" in engine.log.read_text()
    assert path.read_bytes() == damaged

    path.write_bytes(whole[: whole.index(sent.pop(3).encode())].ljust(len(whole), b"\0"))
    engine = start()
    assert engine.log_on(1) == 3
    assert engine.resend(2) == sent
    engine.socket.close()
    engine.process.stdin.close()
    engine.process.wait(60)
    assert "cut a torn last record" in engine.log.read_text()


def test_damage_met_by_a_resend_ends_the_session_and_is_never_gap_filled(start, store):
    engine = start()
    sent, _ = engine.send_orders(3)
    engine.log_on(1)
    with segments(store)[0].open("r+b") as file:
        file.seek(file.read().index(sent[2].encode()))
        file.write(b"!")
    engine.write("2", 2, "7=1|16=0|")
    assert [(m[35], m.get(11)) for m in iter(engine.read, None)] == [("D", sent[1]), ("5", None)]
    assert engine.ledger_until("logout")[-1][1] == "store_failure"


def test_a_session_runs_past_2_to_the_32_and_a_second_engine_is_refused(start, store):
    edge = 2**32
    numbers = ["--next-inbound", edge - 1, "--next-outbound", edge - 2]
    fixgen("journal", "set", store, "--create", "--session", SESSION, *numbers)
    engine = start()
    assert engine.log_on(edge - 1) == edge - 2
    sent, _ = engine.send_orders(3)
    assert list(sent) == [edge - 1, edge, edge + 1]

    second = start()
    assert second.process.wait(60) == 1
    assert "is in use" in second.log.read_text()
    engine.kill()
    engine = start()
    assert engine.log_on(edge) == edge + 2
    assert engine.resend(edge + 1) == sent


def test_a_stored_logon_holds_no_secret_and_is_not_replayed(start, store):
    engine = start(Password="SECRET1", SecretTags=9001, LogonTag="9001=SECRET2")
    engine.log_on(1, "553=trader|554=SECRET1|925=SECRET3|9001=SECRET4|")
    engine.write("2", 2, "7=1|16=1|")
    reply = engine.read()
    assert (reply[35], reply[123], reply[36]) == ("4", "Y", "2")
    engine.kill()
    stored = b"".join(path.read_bytes() for path in segments(store))
    assert b"553=trader\x01554=*******\x01" in stored
    assert b"SECRET" not in stored
    assert all(path.stat().st_mode & 0o077 == 0 for path in (store, *store.rglob("*")))


def test_without_PersistMessages_the_numbers_survive_and_resends_are_gap_filled(start, store):
    engine = start(PersistMessages="N")
    engine.log_on(1)
    sent, _ = engine.send_orders(5)
    engine.kill()
    engine = start(PersistMessages="N")
    assert engine.log_on(2) == max(sent) + 1 == 7
    assert engine.resend(3) == {}
    assert not any(b"35=" in path.read_bytes() for path in segments(store))


@pytest.mark.slow
def test_fifty_kills_under_load_lose_nothing():
    command = [sys.executable, soak.__file__, "--kills", "50"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("50 kills, ")
