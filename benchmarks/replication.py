"""What replication costs, beside the journal alone and a bare commit.

It starts PostgreSQL with a synchronous replica, writes build/bench-standby.json, and exits with 1
if a target is missed.
"""

import argparse
import json
import statistics
import sys
from contextlib import ExitStack
from dataclasses import asdict
from itertools import count

from private_postgres import Server, url_of
from processes import BUILD, Figures, Pair, Rounds, interleave, medians
from report import Report

# One row of about an order's size, by PostgreSQL's own benchmark tool.
BARE_TABLE = "CREATE TABLE bare (id bigserial PRIMARY KEY, record bytea)"
BARE_COMMIT = f"INSERT INTO bare (record) VALUES ('{'x' * 250}')"


class Bench:
    def __init__(self, database: Server, turns: int) -> None:
        self._database = database
        self._turns = turns
        self._names = count()
        self.report = Report()
        database.sql(BARE_TABLE)

    def server(self, mode: str) -> str:
        """Its lease outlasts the others' turns, for which it is frozen."""
        if mode == "journal":
            return "fixgen-server"
        name = f"bench{next(self._names)}"
        self._database.sql(f"CREATE DATABASE {name}")
        url = url_of(self._database.port, database=name)
        return f"fixgen-server postgres={url} replication={mode} timeout=3600"

    def commit(self) -> Figures:
        times = self._database.time_statement(BARE_COMMIT, 150)
        return {"rtt_p50": 1000 * statistics.median(times)}

    def alternate(self, roles: dict[str, tuple[str, str]], *, with_commit: bool) -> Rounds:
        with ExitStack() as stack:
            turns = {}
            for name, (server, client) in roles.items():
                turns[name] = Pair(stack, server, client).turn
                turns[name]()  # to log on and warm up
            return interleave(self._turns, turns | ({"commit": self.commit} if with_commit else {}))

    def latencies(self, title: str, rounds: Rounds) -> None:
        shown = ("rtt_p50", "rtt_p90", "rtt_p99")
        self.report.table(
            title,
            {
                name: {key[4:]: time / 1000 for key, time in medians(turns).items() if key in shown}
                for name, turns in rounds.items()
            },
        )

    def asynchronous(self) -> None:
        client = "outside-client core=0 rate=10000 count=1000"
        roles = {mode: (f"{self.server(mode)} core=1", client) for mode in ("journal", "async")}
        rounds = self.alternate(roles, with_commit=False)
        self.latencies("Round trip at 10,000 orders a second, both ends spinning: us", rounds)
        self.report.ratio_of("async_rtt", rounds, "rtt_p50", "async", "journal")

    def synchronous(self) -> None:
        # Both ends sleep, since the database needs the processors.
        roles = {
            mode: (self.server(mode), "fixgen-client count=150") for mode in ("journal", "sync")
        }
        for flight in (1, 8):
            load = f"outside-load sessions=32 flight={flight} ms=160"
            roles[f"{flight} in flight"] = (f"{self.server('sync')} sessions=32", load)
        rounds = self.alternate(roles, with_commit=True)
        commits = [turn["rtt_p50"] for turn in rounds["commit"]]
        self.latencies(
            "Round trip, one order at a time: us",
            {name: rounds[name] for name in ("journal", "commit", "sync")},
        )
        floors = [c + turn["rtt_p50"] for c, turn in zip(commits, rounds["journal"], strict=True)]
        self.report.ratio("sync_rtt", [turn["rtt_p50"] for turn in rounds["sync"]], floors)

        single = [1e9 / time for time in commits]
        rates = {"single commits": single} | {
            name: [turn["orders_per_second"] for turn in rounds[name]]
            for name in rounds
            if name.endswith("in flight")
        }
        self.report.table(
            "32 sessions with Replication=sync, by orders in flight on each",
            {name: {"a second": statistics.median(each)} for name, each in rates.items()},
            digits=0,
        )
        self.report.ratio("sync_throughput_32", rates["8 in flight"], single)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=9, help="for each contender")
    arguments = parser.parse_args()
    with Server() as database, Server(database):
        bench = Bench(database, arguments.turns)
        bench.synchronous()
        bench.asynchronous()
    missed = bench.report.judge()
    results = {**asdict(bench.report), "missed": missed}
    (BUILD / "bench-standby.json").write_text(json.dumps(results, indent=1) + "\n")
    if missed:
        sys.exit(f"\nMissed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
