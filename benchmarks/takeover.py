"""Seconds from the loss of an owner until another engine accepts a Logon, with FailoverTimeout=1.

Each engine has a million messages stored. The router also reads them back before it listens.
"""

import argparse
import select
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from private_postgres import Server, free_port, url_of
from processes import BIN, BUILD, Figures
from report import Report

ORDER = "11={0}|55=IBM|54=1|60=20260101-00:00:00|38=100|40=2|44=101.25|1=ACCOUNT|59=0|21=1|"
FILL = "11={0}|37={0}|17={0}|150=F|39=2|55=IBM|54=1|151=0|14=100|6=101.25|32=100|31=101.25|"
BATCH = 500


class Peer:
    def __init__(self, name: str) -> None:
        self._name = name
        self._numbers = count(1)
        self.sock = socket.socket()

    def send(self, kind: str, bodies: list[str]) -> None:
        header = f"49={self._name}|56=US|52={time.strftime('%Y%m%d-%H:%M:%S', time.gmtime())}|"
        wire = bytearray()
        for body in bodies:
            rest = f"35={kind}|34={next(self._numbers)}|{header}{body}"
            message = f"8=FIX.4.4|9={len(rest)}|{rest}".replace("|", "\x01").encode()
            wire += message + b"10=%03d\x01" % (sum(message) % 256)
        self.sock.sendall(wire)

    def receive(self, kind: str, wanted: int) -> None:
        data = b""
        while data.count(f"\x0135={kind}\x01".encode()) < wanted:
            if not select.select([self.sock], [], [], 60)[0] or not (
                got := self.sock.recv(1 << 20)
            ):
                raise RuntimeError(f"{self._name} has waited in vain for 35={kind}")
            data += got

    def log_on(self, port: int) -> None:
        deadline = time.monotonic() + 120
        while True:
            self.sock.close()
            self.sock = socket.socket()
            if self.sock.connect_ex(("127.0.0.1", port)) == 0 or time.monotonic() > deadline:
                break
            time.sleep(0.005)
        self.send("A", ["98=0|108=600|"])
        self.receive("A", 1)


class Host:
    def __init__(self, stack: ExitStack, program: str, settings: str) -> None:
        self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory("", "bench-", BUILD)))
        self.port = free_port()
        path = self._folder / "settings.cfg"
        path.write_text(
            f"[DEFAULT]\nFileStorePath={self._folder}/store\nLogFile={self._folder}/log\n"
            f"{settings}[SESSION]\nTargetCompID=CLIENT\n"
            f"SocketAcceptHost=127.0.0.1\nSocketAcceptPort={self.port}\n"
        )
        self.process = stack.enter_context(subprocess.Popen([BIN / program, path]))
        stack.callback(self.process.kill)

    def await_log(self, words: str) -> None:
        log = self._folder / "log"
        while not (log.exists() and words in log.read_text()):
            if self.process.poll() is not None:
                raise RuntimeError(f"{self.process.args!r} has ended")
            time.sleep(0.02)


def measure(stack: ExitStack, url: str, program: str, mode: str, messages: int) -> Figures:
    routes = program == "router"
    listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
    settings = f"BeginString=FIX.4.4\nSenderCompID=US\nPostgresUrl={url}\nReplication={mode}\n"
    settings += "FailoverTimeout={}\n"
    if routes:
        settings += "[SESSION]\nTargetCompID=VENUE\nSocketConnectHost=127.0.0.1\n"
        settings += f"SocketConnectPort={listener.getsockname()[1]}\n"

    # The history is made by an engine that is not timed, and stops cleanly.
    owner = Host(stack, program, settings.format(60))
    client, venue = Peer("CLIENT"), Peer("VENUE")
    client.log_on(owner.port)
    if routes:
        venue.sock = listener.accept()[0]
        venue.send("A", ["98=0|108=30|"])
        owner.await_log("VENUE: Logged on")
    for first in range(0, messages // (4 if routes else 2), BATCH):
        names = range(first, first + BATCH)
        client.send("D", [ORDER.format(name) for name in names])
        if routes:
            venue.receive("D", BATCH)
            venue.send("8", [FILL.format(name) for name in names])
        client.receive("8" if routes else "D", BATCH)
    client.sock.close()
    venue.sock.close()
    owner.process.terminate()
    owner.process.wait()

    figures = {}
    began = time.monotonic()
    owner = Host(stack, program, settings.format(1))
    client.log_on(owner.port)
    figures["empty disk"] = time.monotonic() - began
    for fault, number in (("killed", signal.SIGKILL), ("frozen", signal.SIGSTOP)):
        standby = Host(stack, program, settings.format(1))
        standby.await_log("standing by")
        began = time.monotonic()
        owner.process.send_signal(number)
        client.log_on(standby.port)
        figures[fault] = time.monotonic() - began
        owner = standby
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=1_000_000, help="sent and received")
    parser.add_argument("--program", nargs="+", default=["echo_acceptor", "router"])
    parser.add_argument("--mode", nargs="+", default=["sync", "async"])
    arguments = parser.parse_args()
    rows: dict[str, Figures] = {}
    with Server() as database:
        for program in arguments.program:
            for mode in arguments.mode:
                database.sql(f"CREATE DATABASE bench{len(rows)}")
                url = url_of(database.port, database=f"bench{len(rows)}")
                with ExitStack() as stack:
                    figures = measure(stack, url, program, mode, arguments.messages)
                rows[f"{program}, {mode}"] = figures
    title = "Until a Logon is accepted, after the owner is lost or from an engine's start: s"
    Report().table(title, rows, digits=2)


if __name__ == "__main__":
    main()
