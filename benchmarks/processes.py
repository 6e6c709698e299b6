"""Runs the benchmark programs, and reduces their rounds to medians."""

import os
import re
import signal
import socket
import statistics
import subprocess
import tempfile
import time
from array import array
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from subprocess import PIPE

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("FIXGEN_BUILD", ROOT / "build")).resolve()
BIN = BUILD / "bin"
# QuickFIX gets its own dictionaries where they are at hand, and otherwise the bundled ones.
_PUBLISHED = ROOT.parent / "shared/standards/quickfix"
QUICKFIX_XML = _PUBLISHED if _PUBLISHED.is_dir() else ROOT / "dictionaries"

Figures = dict[str, float]
Rounds = dict[str, list[Figures]]

_ECHO_SETTINGS = """[SESSION]
ConnectionType=acceptor
BeginString=FIXT.1.1
DefaultApplVerID=FIX.5.0SP2
SenderCompID=EXECUTOR
TargetCompID=CLIENT0
SenderSubID=SRVR_SUB
TargetSubID=SNDR_SUB
SocketAcceptHost=127.0.0.1
SocketAcceptPort={port}
FileStorePath={store}
LogLevel=ERROR
BusyPoll=Y
CpuCore=1
"""


def _command(role: str, port: int, store: Path) -> list[str]:
    if role.startswith("echo_acceptor"):
        settings = store.with_suffix(".cfg")
        settings.write_text(_ECHO_SETTINGS.format(port=port, store=store))
        return [str(BIN / "echo_acceptor"), str(settings)]
    ours = "bench_probed" if role.startswith(("fixgen-router", "fixgen-sender")) else "bench_net"
    program = BIN / ("bench_quickfix" if role.startswith("quickfix") else ours)
    return [str(program), *role.split(), f"port={port}", f"store={store}", f"xml={QUICKFIX_XML}"]


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _wait_until_listening(port: int, server: "subprocess.Popen[str]") -> None:
    # Connecting to find out would use up the one connection that a bare server takes.
    while f":{port:04X} 00000000:0000 0A" not in Path("/proc/net/tcp").read_text():
        if server.poll() is not None:
            raise RuntimeError(f"{server.args!r} ended before it listened")
        time.sleep(0.01)


def _figures(output: str) -> Figures:
    return {name: float(value) for name, value in re.findall(r"^(\S+) ([\d.]+)$", output, re.M)}


class Pair:
    """A fresh server and its client, which use the processors only during their turns."""

    def __init__(self, stack: ExitStack, server: str, client: str) -> None:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory("", "bench-", BUILD)))
        port = _free_port()

        def start(role: str, name: str) -> "subprocess.Popen[str]":
            command = _command(role, port, scratch / name)
            process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True, bufsize=1)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        self.server = start(server, "server")
        _wait_until_listening(port, self.server)
        self._client = start(client, "client")

    def _signal(self, number: signal.Signals) -> None:
        for process in (self.server, self._client):
            process.send_signal(number)

    def turn(self) -> Figures:
        """What the client measures in one turn."""
        assert self._client.stdin and self._client.stdout
        self._signal(signal.SIGCONT)
        self._client.stdin.write("\n")
        lines = []
        while (line := self._client.stdout.readline()) != "\n":
            if not line:
                raise RuntimeError(f"{self._client.args!r} failed")
            lines.append(line)
        # Work that a background thread has left over must fall in this pair's next turn.
        self._signal(signal.SIGSTOP)
        return _figures("".join(lines))

    def finish(self) -> Figures:
        """What the server measured in all the turns."""
        self._signal(signal.SIGCONT)
        self._client.communicate()
        self.server.terminate()
        return _figures(self.server.communicate()[0])


def alternate(turns: int, roles: Mapping[str, tuple[str, str]]) -> Rounds:
    """Each turn's figures for each server and client, along with the server's final ones."""
    with ExitStack() as stack:
        pairs = {}
        for name, (server, client) in roles.items():
            pairs[name] = Pair(stack, server, client)
            if turns > 1:
                pairs[name].turn()  # to log on and warm up
        rounds = interleave(turns, {name: pair.turn for name, pair in pairs.items()})
        finals = {name: pair.finish() for name, pair in pairs.items()}
    return {name: [turn | finals[name] for turn in rounds[name]] for name in rounds}


def pooled(rounds: int, roles: Mapping[str, tuple[str, str]]) -> Rounds:
    """Each round's figures, along with pooled_p50 and the rest over the samples of all rounds.

    A round is one long turn of a fresh pair, less its first tenth. Its journal is gone before the
    next begins, as the kernel would otherwise write it back in a rival's turn.
    """
    samples: dict[str, list[int]] = {name: [] for name in roles}

    def run(name: str) -> Figures:
        server, client = roles[name]
        with tempfile.NamedTemporaryFile() as file:
            figures = once(server, f"{client} times={file.name}")
            times = array("q", file.read())
        samples[name] += times[len(times) // 10 :]
        return figures

    results = interleave(rounds, {name: partial(run, name) for name in roles})
    for name, times in samples.items():
        times.sort()
        pool: Figures = {"pooled_samples": len(times)}
        for at in ("50", "90", "99", "99.9", "99.99"):
            pool[f"pooled_p{at}"] = times[int(float(at) / 100 * len(times))]
        results[name] = [one | pool for one in results[name]]
    return results


def once(server: str, client: str) -> Figures:
    return alternate(1, {"": (server, client)})[""][0]


def interleave(rounds: int, contenders: Mapping[str, Callable[[], Figures]]) -> Rounds:
    """Runs the contenders in turn, so that a change of the machine's speed hits them all."""
    results: Rounds = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            results[name].append(run())
    return results


def medians(rounds: list[Figures]) -> Figures:
    return {name: statistics.median(one[name] for one in rounds) for name in rounds[0]}
