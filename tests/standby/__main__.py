"""The long soak: python -m standby [--takeovers N] [--seed N] [--mode MODE] [--set KEY=VALUE]."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from private_postgres import Server
from standby.soak import Soak

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--takeovers", type=int, default=200, help="in each mode")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--mode", choices=("sync", "async"), action="append")
parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
arguments = parser.parse_args()

for mode in arguments.mode or ("sync", "async"):
    folder = Path(tempfile.mkdtemp(prefix="fixgen-soak-"))
    keys = {"Replication": mode, "FailoverTimeout": 1}
    keys |= dict(setting.split("=", 1) for setting in arguments.set)
    with Server(syncs=False) as server:
        soak = Soak(folder, [server], "postgres", keys, arguments.seed)
        violations = soak.play(arguments.takeovers)
    print(f"{mode}: {dict(soak.ledger.fates())}, {dict(soak.counts)}", flush=True)
    if violations:
        sys.exit("\n".join([*violations[:20], f"The settings and a trace are in {folder}"]))
    shutil.rmtree(folder)
