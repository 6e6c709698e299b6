"""The process under test: its settings, its life, and what it tells the ledger."""

from __future__ import annotations

import fcntl
import os
import resource
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from chaos.ledger import Ledger
from chaos.mixes import Mix

# A passing cause never costs a peer that still reads its connection.
_UNDUE_ENDS = ("slow_consumer", "write_stalled")


def settings(mix: Mix, folder: Path, venue_port: int, boundary: float, *, sighup: bool) -> str:
    common: dict[str, object] = {
        "BeginString": "FIX.4.4",
        "SenderCompID": "US",
        "SocketAcceptHost": "127.0.0.1",
        "SocketAcceptPort": 0,
        "SocketSendBufferSize": "64K",
        "MaxSendQueue": "64K",
        "QueueSize": "64K",
        "HeartBtInt": 600,
        "ReconnectInterval": 0.02,
        "MaxReconnectInterval": 0.05,
        "Workers": mix.workers,
        "HandlerThreads": mix.handler_threads,
        "FileStoreSegmentSize": "64K",
        "ReloadOnSighup": "Y" if sighup else "N",
    }
    common |= dict.fromkeys(("LogonTimeout", "LogoutTimeout", "SendStallTimeout"), 60)
    if mix.scheduled:
        common["Scheduled"] = "Y"
    if mix.checked:
        common["Checked"] = "Y"
    if mix.store == "own":
        common["OwnStore"] = folder
    elif mix.store != "memory":
        common["FileStorePath"] = folder / "store"
        common["FileStoreSync"] = "Y" if mix.store == "synced" else "N"

    mixed: dict[str, object] = {"PersistMessages": "N" if mix.store == "numbers" else "Y"}
    for side, action in (("Outbound", mix.outbound_throttle), ("Inbound", mix.inbound_throttle)):
        if action != "none":
            mixed[f"{side}ThrottleAction"] = action
            mixed[f"{side}ThrottleLimit"] = 60
            mixed[f"{side}ThrottleWindow"] = 0.03
    if mix.reset.startswith("On"):
        mixed[f"Reset{mix.reset}"] = "Y"
    if mix.boundary:
        edge = time.strftime("%H:%M:%S", time.gmtime(boundary))
        mixed |= {"StartTime": edge, "EndTime": edge}

    accept = {"ConnectionType": "acceptor", "Worker": 0}
    sessions = [
        accept | {"TargetCompID": "CLIENT"} | mixed,
        accept | {"TargetCompID": "NEIGHBOUR"},
    ]
    if mix.role == "router":
        dial = {"SocketConnectHost": "127.0.0.1", "SocketConnectPort": venue_port}
        venue = {"ConnectionType": "initiator", "TargetCompID": "VENUE", "Worker": mix.workers - 1}
        if mix.reset.startswith("On"):
            venue["EnableLastMsgSeqNumProcessed"] = "Y"  # shows the venue whether there was a reset
        sessions.append(venue | dial | mixed)
    sections = [("DEFAULT", common), *(("SESSION", keys) for keys in sessions)]
    return "".join(
        f"[{title}]\n" + "".join(f"{key}={value}\n" for key, value in keys.items())
        for title, keys in sections
    )


class Subject:
    """Its output goes through pipes, which a full disk does not touch."""

    reloads_on_sighup = True

    def __init__(
        self, program: Path, folder: Path, ledger: Ledger, trace: Callable[[str], None]
    ) -> None:
        self.port = 0  # while it is not ready
        self._command = [program, folder / "settings.cfg"]
        self._full_flag = folder / "full"
        self._ledger = ledger
        self._trace = trace
        self._process: subprocess.Popen[bytes] | None = None
        self._unfinished: dict[int, bytes] = {}
        self._unlogged: list[str] = []
        self._log: list[str] = []

    @property
    def pipes(self) -> list[int]:
        return list(self._unfinished)

    def start(self) -> None:
        full = self._full_flag.exists()
        self._process = subprocess.Popen(
            self._command,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=(lambda: self.limit_files(0, full=True)) if full else None,
        )
        assert self._process.stdout and self._process.stderr
        for pipe in (self._process.stdout, self._process.stderr):
            os.set_blocking(pipe.fileno(), False)
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 1 << 20)
            self._unfinished[pipe.fileno()] = b""

    def set_full(self, full: bool) -> None:
        """No journal can grow, and the program's own store keeps nothing."""
        if full:
            self._full_flag.touch()
        else:
            self._full_flag.unlink(missing_ok=True)
        if self._process and self._process.poll() is None:
            self.limit_files(self._process.pid, full=full)

    def limit_files(self, pid: int, *, full: bool) -> None:
        hard = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096 if full else hard, hard))

    def ask_to_stop(self) -> None:
        self.send_signal(signal.SIGTERM)

    def send_signal(self, number: signal.Signals) -> None:
        assert self._process
        self._process.send_signal(number)

    def exit_status(self) -> int | None:
        return self._process.poll() if self._process else None

    def end(self) -> None:
        """Kills it, unless it has ended. One that ended well must have logged each loss."""
        if process := self._process:
            process.kill()
            process.wait()
            self.read()
            if process.returncode == 0:
                for report in self._unlogged:
                    if not any(report in line for line in self._log):
                        self._ledger.violate(f"the log lacks '{report}'")
            assert process.stdout and process.stderr
            process.stdout.close()
            process.stderr.close()
        self._process, self.port = None, 0
        self._unfinished, self._unlogged, self._log = {}, [], []

    def read(self) -> None:
        for index, pipe in enumerate(self._unfinished):
            try:
                data = self._unfinished[pipe] + os.read(pipe, 1 << 20)
            except BlockingIOError:
                continue
            *lines, self._unfinished[pipe] = data.split(b"\n")
            for line in map(bytes.decode, lines):
                self._trace(line[:300])
                if index == 0:
                    self._take(line.split())
                else:
                    self._log.append(line)

    def _take(self, words: list[str]) -> None:
        ledger = self._ledger
        match words:
            case ["ready", port]:
                self.port = int(port)
            case [_, "NEIGHBOUR", *_] | ["failed", _, "-", _]:
                pass
            case ["handled", _, name, flagged]:
                ledger.handled(name, flagged=flagged == "1")
            case ["accepted", _, name, delivery, number]:
                ledger.accepted(name, delivery, int(number))
            case ["timed", session, name, delivery, number]:
                ledger.sent_by_timer(session, name, delivery, int(number))
            case ["numbered", _, name, number]:
                ledger.numbered(name, int(number))
            case ["logon", session]:
                ledger.logged_on(session)
            case ["failed", _, name, cause]:
                ledger.send_failed(name, cause)
            case ["lost", session, side, first, last, *why]:
                inbound = side == "inbound"
                ledger.lost(session, int(first), int(last), " ".join(why), inbound=inbound)
                self._unlogged.append(f"{session}: Lost {side} messages {first} to {last}")
            case ["logout", session, reason]:
                if reason in _UNDUE_ENDS:
                    ledger.violate(f"{session} was dropped as {reason}, though it only paused")
                elif reason == "rate_limit_exceeded":
                    ledger.broke(session)  # also after a Logout for another cause
            case _:
                ledger.violate(f"the subject said {words}")
