"""Starts PostgreSQL, two gateways and a client, and kills the owner in the middle of trading."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path

from private_postgres import Server, free_port

ROOT = Path(__file__).resolve().parent.parent
BIN = Path(os.environ.get("FIXGEN_BIN", ROOT / "build/bin"))

GATEWAY = """[SESSION]
BeginString=FIX.4.4
SenderCompID=GATEWAY
TargetCompID=CLIENT
SocketAcceptHost=127.0.0.1
SocketAcceptPort={port}
PostgresUrl={url}
FailoverTimeout=1
"""
CLIENT = """[SESSION]
BeginString=FIX.4.4
SenderCompID=CLIENT
TargetCompID=GATEWAY
SocketConnectHost=127.0.0.1
SocketConnectPort={0}
SocketConnectPort1={1}
ReconnectInterval=0.2
MaxReconnectInterval=0.2
"""


class Program:
    """Its lines are shown as they come."""

    def __init__(self, stack: ExitStack, folder: Path, program: str, settings: str) -> None:
        self.name, self.store = folder.name, folder / "store"
        self._lines: list[str] = []
        folder.mkdir(parents=True)
        path = folder / "settings.cfg"
        path.write_text(f"{settings}FileStorePath={self.store}\nLogFile={folder}/log\n")
        self.process = subprocess.Popen([BIN / program, path], stdout=subprocess.PIPE, text=True)
        self.reader = threading.Thread(target=self._read)
        self.reader.start()
        stack.callback(self.reader.join)
        stack.callback(self.process.terminate)

    def await_line(self, words: str) -> None:
        deadline = time.monotonic() + 60
        while not any(words in line for line in self._lines):
            if not self.reader.is_alive() or time.monotonic() > deadline:
                sys.exit(f"{self.name} never said '{words}'; see {self.store.parent}/log")
            time.sleep(0.01)

    def _read(self) -> None:
        for line in self.process.stdout or ():
            say(self.name, line.rstrip())
            self._lines.append(line)


def say(who: str, what: str) -> None:
    print(f"{who:10} {what}\n", end="", flush=True)


def main(folder: Path) -> int:
    shutil.rmtree(folder, ignore_errors=True)
    with ExitStack() as stack:
        database = stack.enter_context(Server())
        replica = stack.enter_context(Server(database))
        say("postgres", f"on port {database.port}, with a synchronous replica on {replica.port}")
        ports = free_port(), free_port()
        settings = [GATEWAY.format(port=port, url=database.url) for port in ports]
        owner = Program(stack, folder / "gateway-a", "failover_gateway", settings[0])
        owner.await_line("is the owner")
        standby = Program(stack, folder / "gateway-b", "failover_gateway", settings[1])
        say(standby.name, "stands by")
        client = Program(stack, folder / "client", "failover_client", CLIENT.format(*ports))

        client.await_line("1000 orders acknowledged")
        say("demo", f"kills {owner.name} with SIGKILL, and deletes its journal")
        owner.process.kill()
        owner.process.wait()
        shutil.rmtree(owner.store)
        status = client.process.wait()
    print("\nThe client lost nothing." if status == 0 else "\nThe demo has failed.")
    print(f"To read the history: .venv/bin/fixgen print {standby.store} | less")
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1] if len(sys.argv) > 1 else "build/demo-failover")))
