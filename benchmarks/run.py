"""Runs the benchmarks, prints their tables, and writes build/bench.json and build/latency.svg.

Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import re
import sys
import time
from dataclasses import asdict
from pathlib import Path

import experiments
import plot
from processes import BUILD
from report import Report


def main() -> None:
    known = {experiment.__name__: experiment for experiment in experiments.ALL}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="run each experiment at full length")
    parser.add_argument("--only", nargs="+", choices=known, default=known, help="run only these")
    arguments = parser.parse_args()
    if not {0, 1} <= os.sched_getaffinity(0):
        parser.error("the benchmarks need cores 0 and 1")

    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    machine = f"{model[1] if model else os.uname().machine}, {os.cpu_count()} cores"
    print(machine)
    report = Report()
    seconds = {}
    for name in arguments.only:
        began = time.monotonic()
        known[name](report, arguments.full)
        seconds[name] = round(time.monotonic() - began)
    missed = report.judge()

    results = {"machine": machine, **asdict(report), "missed": missed, "seconds": seconds}
    (BUILD / "bench.json").write_text(json.dumps(results, indent=1) + "\n")
    if curves := report.tables.get(experiments.PING_PONG):
        (BUILD / "latency.svg").write_text(
            plot.svg("Order to report, in µs (* its server sleeps)", curves)
        )
    if missed:
        sys.exit(f"\nMissed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
