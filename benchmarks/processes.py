"""Runs the benchmark programs, and reduces their rounds to medians."""

import re
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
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
    program = BIN / ("bench_quickfix" if role.startswith("quickfix") else "bench_net")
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


@contextmanager
def serving(role: str, figures: Figures) -> Iterator[tuple[int, int, Path]]:
    """Gives a server's process id, port and scratch folder. What it prints goes to `figures`."""
    with tempfile.TemporaryDirectory(dir=BUILD, prefix="bench-") as scratch:
        port = _free_port()
        command = _command(role, port, Path(scratch) / "server")
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                _wait_until_listening(port, server)
                yield server.pid, port, Path(scratch)
            finally:
                server.terminate()
            figures.update(_figures(server.communicate()[0]))


def client_command(role: str, port: int, scratch: Path) -> list[str]:
    return _command(role, port, scratch / "client")


def pair(server: str, client: str) -> Figures:
    """Runs a client against a fresh server, and returns what both measured."""
    figures: Figures = {}
    with serving(server, figures) as (_, port, scratch):
        output = subprocess.check_output(
            client_command(client, port, scratch), text=True, timeout=300
        )
        figures.update(_figures(output))
    return figures


def interleave(rounds: int, contenders: Mapping[str, Callable[[], Figures]]) -> Rounds:
    """Runs the contenders in turn, so that a change of the machine's speed hits them all."""
    results: Rounds = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, run in contenders.items():
            results[name].append(run())
    return results


def medians(rounds: list[Figures]) -> Figures:
    return {name: statistics.median(one[name] for one in rounds) for name in rounds[0]}
