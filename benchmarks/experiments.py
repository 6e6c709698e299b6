"""What is measured. `full` asks for the long form of an experiment."""

import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path

from processes import (
    BIN,
    BUILD,
    QUICKFIX_XML,
    ROOT,
    Figures,
    Pair,
    Rounds,
    alternate,
    interleave,
    medians,
    once,
    pooled,
)
from report import Report

RATE = 10_000
PACED = f"rate={RATE} count=1000"
PING_PONG = "Falcon's experiment, back to back, all samples: us (* its server sleeps; others spin)"


def _spinning(roles: Mapping[str, tuple[str, str]], options: str) -> dict[str, tuple[str, str]]:
    """Servers run on core 1, and clients on core 0 with these options."""
    return {
        name: (f"{server} core=1", f"{client} core=0 {options}")
        for name, (server, client) in roles.items()
    }


def _pairs(turns: int, roles: Mapping[str, tuple[str, str]], options: str) -> Rounds:
    return alternate(turns, _spinning(roles, options))


def _percentiles(figures: Figures, prefix: str, unit: float = 1000) -> Figures:
    return {
        name.removeprefix(f"{prefix}_"): value / unit
        for name, value in figures.items()
        if name.startswith(f"{prefix}_p")
    }


def _latencies(rounds: Rounds) -> dict[str, Figures]:
    return {name: _percentiles(medians(results), "rtt") for name, results in rounds.items()}


def _pooled(rounds: Rounds) -> dict[str, Figures]:
    return {name: _percentiles(results[0], "pooled") for name, results in rounds.items()}


def codec(report: Report, full: bool) -> None:
    command = [str(BIN / "bench_codec"), str(QUICKFIX_XML), "101" if full else "41"]
    result = json.loads(subprocess.check_output(command))
    kernel, rows = result["kernel"], result["rows"]
    report.table(
        f"Codec, by kernel ({kernel} is this machine's default): ns a message, or a book entry",
        {
            row: {who: statistics.median(times) for who, times in contenders.items()}
            for row, contenders in rows.items()
        },
    )
    for row in ("varied_report", "varied_ticks", "varied_book"):
        times = rows[row]
        # A processor without AVX2 is judged on the kernel that it has.
        report.ratio(row, times.get("avx2", times[kernel]), times["unchecked"])
        if "avx512" in times:
            report.ratio(f"{row}_avx512", times["avx512"], times["unchecked"])
    for row in ("er", "nos", "mixed", "book"):
        times = rows[f"decode_{row}"]
        report.ratio(f"decode_{row}", times["quickfix"], times[kernel])
    for row in ("encode_nos", "prepared_nos"):
        report.ratio(row, rows[row]["quickfix"], rows[row][kernel])
    for row in ("rules_order", "rules_varied", "rules_none"):
        report.ratio(row, rows[row]["with rules"], rows[row][kernel])
    report.ratio("book_growth", rows["book_10000"][kernel], rows["book_1000"][kernel])
    report.ratio(
        "encode_unordered", rows["write_book_unordered"][kernel], rows["write_book"][kernel]
    )
    report.ratio(
        "encode_message", rows["write_report_message"][kernel], rows["write_report"][kernel]
    )


_ENGINES = {name: (f"{name}-server", f"{name}-client") for name in ("bare", "fixgen", "quickfix")}


def round_trip(report: Report, full: bool) -> None:
    fastest = {name: _ENGINES[name] for name in ("bare", "fixgen")}
    rounds = _pairs(401 if full else 201, fastest, PACED)
    report.table("Order to report at 10,000 a second, all spinning: us", _latencies(rounds))
    for percentile in ("p50", "p99"):
        report.ratio_of(f"rtt_{percentile}", rounds, f"rtt_{percentile}", "fixgen", "bare")


def ping_pong(report: Report, full: bool) -> None:
    roles = _spinning({name: _ENGINES[name] for name in ("bare", "fixgen")}, "count=140000")
    roles |= _spinning({"quickfix*": _ENGINES["quickfix"]}, "count=15000")
    report.table(PING_PONG, _pooled(pooled(20 if full else 3, roles)))


def sleeping(report: Report, full: bool) -> None:
    roles = {name: (server, f"{client} count=15000") for name, (server, client) in _ENGINES.items()}
    title = "Back to back with default settings, all asleep and unpinned, all samples: us"
    report.table(title, _pooled(pooled(20 if full else 4, roles)))


_ECHOES = {
    "bare echo": ("bare-server echo=1", "outside-client"),
    "echo_acceptor": ("echo_acceptor", "outside-client"),
}


def tail(report: Report, full: bool) -> None:
    rounds = pooled(20 if full else 5, _spinning(_ECHOES, "count=340000"))
    samples = rounds["echo_acceptor"][0]["pooled_samples"]
    title = f"All {samples:,.0f} echoes back to back, from an outside client, all spinning: us"
    report.table(title, _pooled(rounds))
    for key, at in (("tail_p999", "p99.9"), ("tail_p9999", "p99.99")):
        report.pooled_ratio(key, rounds, at, "echo_acceptor", "bare echo")


def outside(report: Report, full: bool) -> None:
    rounds = _pairs(401 if full else 101, _ECHOES, PACED)
    report.table(
        "An echo at 10,000 a second, from an outside client, all spinning: us", _latencies(rounds)
    )
    for at in ("p50", "p99"):
        report.ratio_of(f"echo_rtt_{at}", rounds, f"rtt_{at}", "echo_acceptor", "bare echo")


def throughput(report: Report, full: bool) -> None:
    servers = {
        "bare epoll echo": "bare-epoll-server",
        "fixgen": "fixgen-server sessions=32",
        "quickfix*": "quickfix-server sessions=32",
    }
    rows: dict[str, Figures] = {name: {} for name in servers}
    for flight, rival, turns in ((1, "bare epoll echo", 121), (16, "quickfix*", 21)):
        options = f"sessions=32 flight={flight} ms=200"
        roles = {name: (server, "outside-load") for name, server in servers.items()}
        rivals = {name: roles.pop(name) for name in ("fixgen", rival)}
        rounds = _pairs(2 * turns if full else turns, rivals, options)
        report.ratio_of(f"throughput_{flight}", rounds, "orders_per_second", "fixgen", rival)
        # The third server is in no ratio, and needs few turns.
        for name, results in (rounds | _pairs(21 if full else 7, roles, options)).items():
            rows[name][f"{flight} in flight"] = medians(results)["orders_per_second"]
    title = "llfix's experiment, one server thread and 32 clients: orders/s (* sleeps when idle)"
    report.table(title, rows, 0)


def send_latency(report: Report, full: bool) -> None:
    roles = {name: (f"{name}-server reply=0", f"{name}-sender") for name in _ENGINES}
    # QuickFIX's acceptor cannot keep up with its sender, which would then only fill a queue.
    roles["quickfix"] = (roles["fixgen"][0], "quickfix-sender")
    turns = 50 if full else 5
    rounds = _pairs(turns, roles, "count=20000")
    rows = {name: _percentiles(medians(results), "send", 1) for name, results in rounds.items()}
    rows["fixgen, less the call"] = _percentiles(medians(rounds["fixgen"]), "engine", 1)
    report.table(f"llfix's experiment, sending {turns * 20_000:,} orders: ns", rows, 0)


def preloaded(report: Report, full: bool) -> None:
    count = 150_000 if full else 50_000
    figures = once(
        "fixgen-server version=42 core=1", f"fixgen-preloader version=42 core=0 count={count}"
    )
    row = {"orders/s": figures["orders_per_second"]}
    report.table(f"Fix8's experiment, {count:,} preloaded orders and reports", {"fixgen": row}, 0)


def _routes(senders: int, receivers: int, turns: int, threads: str, reply: int) -> tuple[str, str]:
    shape = f"senders={senders} sessions={senders + receivers}"
    # More than one thread in the router leaves too few cores to spin on, so then it sleeps.
    return (
        f"fixgen-router {shape} count={(turns + 1) * 1000} {threads or 'core=1'}",
        f"outside-routes {shape} {PACED} reply={reply} {'' if threads else 'core=0'}",
    )


def proxy(report: Report, full: bool) -> None:
    turns = 100 if full else 5
    roles = {
        f"{label}, {sessions} sessions": _routes(sessions, sessions, turns, threads, 1)
        for label, threads in (("1 worker", ""), ("2 workers*", "workers=2"))
        for sessions in (1, 5, 10, 25)
    }
    columns = ("order_p50", "order_p99", "report_p50", "report_p99")
    rows = {
        name: {column: results[0][column] / 1000 for column in columns}
        for name, results in alternate(turns, roles).items()
    }
    report.table("Chronicle's experiment, socket read to write: us (* sleeping threads)", rows)

    turns = 100 if full else 10
    roles = {str(sessions): _routes(sessions, sessions, turns, "", 1) for sessions in (1, 70)}
    runs = [alternate(turns, roles) for _ in range(15)]
    report.ratio("router_growth", *([run[n][0]["order_p50"] for run in runs] for n in ("70", "1")))


def router(report: Report, full: bool) -> None:
    turns = 100 if full else 5
    roles = {
        f"{label}, {senders} senders": _routes(senders, receivers, turns, threads, 0)
        for label, threads in (("inline", ""), ("pool*", "pool=1"))
        for senders, receivers in ((1, 10), (5, 10), (20, 20), (70, 20))
    }
    rows = {
        name: {
            "round trip/2": medians(results)["rtt_p50"] / 2,
            "to handler": results[0]["to_handler_p50"],
            "to socket": results[0]["to_socket_p50"],
        }
        for name, results in alternate(turns, roles).items()
    }
    report.table("FIX Antenna's experiment, p50: ns (* sleeping threads)", rows, 0)


def long_run(report: Report, full: bool) -> None:
    seconds = 60 if full else 5
    roles = {name: _ENGINES[name] for name in ("bare", "fixgen")}
    rounds = pooled(2, _spinning(roles, f"rate={RATE} count={seconds * RATE}"))
    report.table(f"All the orders of twice {seconds} s at 10,000 a second: us", _pooled(rounds))
    names = ("segments", "segments_on_hot_thread", "allocations")
    row = {name: sum(one[name] for one in rounds["fixgen"]) for name in names}
    report.table("In those runs' server, once warm", {"fixgen": row}, 0)
    report.costs["allocations_in_1000"] = 1000 * row["allocations"] / (2 * seconds * RATE)


def _timed(*command: str | Path) -> Callable[[], Figures]:
    def run() -> Figures:
        began = time.perf_counter()
        subprocess.run(command, check=True, stderr=subprocess.DEVNULL)
        return {"seconds": time.perf_counter() - began}

    return run


def compile_time(report: Report, full: bool) -> None:
    fixgen = ROOT / ".venv/bin/fixgen"
    units = ROOT / "benchmarks/units"
    compiler = (os.environ.get("CXX", "g++"), "-O2", "-c", "-o", os.devnull)
    with tempfile.TemporaryDirectory(dir=BUILD, prefix="bench-") as out:
        _timed(fixgen, "compile", "FIX44", "-o", out)()
        include = ("-I", out, "-I", ROOT / "runtime/include")
        contenders = {
            "a unit on fixgen": _timed(*compiler, "-std=c++20", *include, units / "fixgen.cpp"),
            "a unit on QuickFIX": _timed(*compiler, "-std=c++14", units / "quickfix.cpp"),
        }
        rounds = interleave(9 if full else 5, contenders)
        report.ratio_of("compile_time", rounds, "seconds", *contenders)
        rounds["fixgen compile FIX50SP2"] = [_timed(fixgen, "compile", "FIX50SP2", "-o", out)()]
    report.costs["fix50sp2_seconds"] = rounds["fixgen compile FIX50SP2"][0]["seconds"]
    report.table("Compiling", {name: medians(results) for name, results in rounds.items()}, 2)


def idle_memory(report: Report, full: bool) -> None:
    def private_kib(sessions: int) -> int:
        with ExitStack() as stack:
            shape = f"sessions={sessions}"
            pair = Pair(stack, f"fixgen-server {shape}", f"outside-idler {shape}")
            pair.turn()
            status = Path(f"/proc/{pair.server.pid}/smaps_rollup").read_text()
        return sum(map(int, re.findall(r"^Private_\w+: +(\d+)", status, re.MULTILINE)))

    many = 901 if full else 201
    each = (private_kib(many) - private_kib(1)) / (many - 1)
    report.costs["idle_session_kib"] = each
    report.table("An idle session, with its journal's pages", {"fixgen": {"private KiB": each}})


ALL = (
    codec,
    round_trip,
    outside,
    tail,
    ping_pong,
    sleeping,
    throughput,
    send_latency,
    preloaded,
    proxy,
    router,
    long_run,
    compile_time,
    idle_memory,
)
