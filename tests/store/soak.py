"""Kills a loaded acceptor and initiator at random moments, then audits what each handler saw."""

import argparse
import math
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from fixgen._tools.journal.format import Kind
from fixgen._tools.journal.reader import Reader, find_journals

PEER = Path(os.environ.get("FIXGEN_BIN", Path(__file__).parents[2] / "build/bin")) / "store_peer"
PATIENCE = 60
# A kill explains these. Any other reason, above all a number that is too low, is a failure.
EXPECTED_LOGOUTS = {"peer_closed", "socket_error", "connect_failed", "shutdown", "peer_logout"}


class SoakError(Exception):
    pass


def require(condition, text):
    if not condition:
        raise SoakError(text)


def write_settings(path, **keys):
    keys = {"BeginString": "FIX.4.4", "UseDataDictionary": "N", "HeartBtInt": 300, **keys}
    path.write_text("[SESSION]\n" + "".join(f"{key}={value}\n" for key, value in keys.items()))
    return path


class Side:
    def __init__(self, folder, role, **keys):
        self.role = role
        self.store = folder / role
        self.ledger = folder / f"{role}.ledger"
        self.log = folder / f"{role}.log"
        self.settings = write_settings(
            folder / f"{role}.cfg", ConnectionType=role, FileStorePath=self.store, **keys
        )
        # A handler thread runs ahead of the worker, which is what journals its progress.
        self.redeliveries_per_kill = math.inf if int(keys.get("HandlerThreads", 0)) else 1
        self.process = None
        self.mark = 0

    def start(self, rate):
        with self.ledger.open("ab", buffering=0) as ledger, self.log.open("ab") as log:
            # A write that crosses a page can be cut by the kill; what it began never took effect.
            ledger.write(b"!\nrun\n")
            self.mark = ledger.tell()
            self.process = subprocess.Popen(
                [PEER, self.settings], stdin=subprocess.PIPE, stdout=ledger, stderr=log, bufsize=0
            )
        self.tell(f"rate {rate}")

    def tell(self, command):
        self.process.stdin.write(f"{command}\n".encode())

    def wait_for(self, text):
        """Waits until this run has written `text` to the ledger, and returns all that it wrote."""
        deadline = time.monotonic() + PATIENCE
        with self.ledger.open("rb") as ledger:
            ledger.seek(self.mark)
            written = ledger.read()
            while text not in written:
                require(self.process.poll() is None, f"the {self.role} ended; see {self.log}")
                require(time.monotonic() < deadline, f"the {self.role} never wrote {text!r}")
                time.sleep(0.002)
                written += ledger.read()
        return written

    def kill(self):
        """Returns whether the process was alive until now."""
        with self.process as process:
            process.kill()
        return process.returncode == -9

    def lines(self):
        with self.ledger.open() as ledger:
            yield from (line.split() for line in ledger if not line.endswith("!\n"))

    def journalled(self):
        """Every order in the journal, whose reader checks that no number is used twice."""
        (folder,) = find_journals(self.store)
        for record in Reader(folder).records():
            require(record.kind is not Kind.NEXT_OUTBOUND, f"the {self.role} renumbered")
            if record.kind is Kind.SENT_APPLICATION:
                order_id = record.payload.split(b"\x0111=")[1].split(b"\x01")[0]
                yield str(record.number), order_id.decode()


def handled_once(side, totals):
    """The orders that a side handled, without the redeliveries that a kill may cause."""
    highest = repeats_left = 0
    for word, *rest in side.lines():
        if word == "run":
            repeats_left = side.redeliveries_per_kill
        elif word == "received" and int(rest[0]) <= highest:
            require(repeats_left > 0, f"the {side.role} got {rest[0]} again without cause")
            require(rest[2] == "Y", f"the {side.role} got {rest[0]} again without PossDupFlag")
            repeats_left -= 1
            totals["flagged redeliveries"] += 1
        elif word == "received":
            highest, repeats_left = int(rest[0]), 0
            totals["messages delivered"] += 1
            totals["of them by resend"] += rest[2] == "Y"
            yield rest[0], rest[1]
        else:
            expected = word == "logout" and rest[0] in EXPECTED_LOGOUTS
            expected |= word in ("started", "logon", "sent", "done")
            require(expected, f"the {side.role} reported: {word} {' '.join(rest)}")


def audit(sender, receiver, totals):
    """The receiver handled exactly the sender's journal, which holds all that send() accepted."""
    accepted = (tuple(rest) for word, *rest in sender.lines() if word == "sent")
    awaited = next(accepted, None)
    handled = handled_once(receiver, totals)
    for order in sender.journalled():
        got = next(handled, None)
        require(got == order, f"the {sender.role} sent {order}; the {receiver.role} got {got}")
        if order == awaited:
            awaited = next(accepted, None)
    require(awaited is None, f"{awaited} was accepted by send(), and is not in the journal")
    require(next(handled, None) is None, f"the {receiver.role} got an order that no journal has")


def kill_repeatedly(sides, options, totals):
    chance = random.Random(options.seed)
    while (left := options.kills - totals["kills"]) > 0:
        # Most kills come in live traffic; the others in start-up, logon and resends.
        if chance.random() < 0.6:
            for side in sides:
                side.wait_for(b" -\n")
        time.sleep(chance.uniform(0, 0.04))
        victims = chance.sample(sides, min(left, chance.choice((1, 1, 1, 2))))
        for side in victims:
            require(side.kill(), f"the {side.role} ended by itself; see {side.log}")
        for side in victims:
            side.start(options.rate)
        totals["kills"] += len(victims)
        if sys.stderr.isatty():
            print(f"{totals['kills']} kills", end="\r", file=sys.stderr)


def drain(sides):
    """Ends the load with one more order each way, and waits until both have been handled."""
    for sender, receiver in (sides, sides[::-1]):
        sender.tell("rate 0\nsend 1")
        written = sender.wait_for(b"done send 1\n")
        last_id = written.rpartition(b"\nsent ")[2].split()[1]
        receiver.wait_for(b" %s " % last_id)


def soak(folder, options):
    totals = Counter(
        {"kills": 0, "messages delivered": 0, "of them by resend": 0, "flagged redeliveries": 0}
    )
    keys = {"FileStoreSegmentSize": 1 << 18, **dict(pair.split("=", 1) for pair in options.set)}
    with socket.socket() as reservation:  # keeps the port from others while the acceptor is down
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind(("127.0.0.1", 0))
        host, port = reservation.getsockname()
        accept = {"SocketAcceptHost": host, "SocketAcceptPort": port}
        connect = {"SocketConnectHost": host, "SocketConnectPort": port}
        connect |= {"ReconnectInterval": 0.005, "MaxReconnectInterval": 0.005}
        sides = [
            Side(folder, "acceptor", SenderCompID="A", TargetCompID="I", **accept, **keys),
            Side(folder, "initiator", SenderCompID="I", TargetCompID="A", **connect, **keys),
        ]
        try:
            for side in sides:
                side.start(options.rate)
            kill_repeatedly(sides, options, totals)
            drain(sides)
        finally:
            for side in sides:
                if side.process:
                    side.kill()
    audit(*sides, totals)
    audit(*sides[::-1], totals)
    totals["torn records cut"] = sum(side.log.read_text().count("torn") for side in sides)
    return totals


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=10_000, help="orders a second, each way")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--set", metavar="KEY=VALUE", action="append", default=[])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="fixgen-soak-") as scratch:
        folder = Path(scratch)
        try:
            totals = soak(folder, options)
        except SoakError as error:
            kept = folder.rename(f"{scratch}-failed")
            sys.exit(f"failed: {str(error).replace(scratch, str(kept))}\nthe files are in {kept}")
    print(", ".join(f"{count:,} {what}" for what, count in totals.items()))
    print("no number reused, no message lost")


if __name__ == "__main__":
    main()
