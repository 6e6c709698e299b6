"""Runs random mixes until the engine has been killed often enough."""

from __future__ import annotations

import argparse
import math
import random
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from chaos import mixes, scenario

ROOT = Path(__file__).resolve().parents[2]


def play(seed: int, options: argparse.Namespace) -> Counter[str]:
    chance = random.Random(seed)
    mix = options.mix or chance.choice(mixes.losing_nothing() if seed % 4 == 0 else mixes.ALL)
    folder = Path(tempfile.mkdtemp(prefix=f"fixgen-chaos-{seed}-"))
    ledger = scenario.run(mix, seed, options.program, folder, options.patience)
    if ledger.violations:
        lines = [f"--seed {seed} --mix {mix} failed; see {folder}/trace", *ledger.violations[:3]]
        print(*lines, sep="\n    ", flush=True)
    else:
        shutil.rmtree(folder)
    return ledger.fates() + Counter({"failed runs": bool(ledger.violations)})


def parse_mix(text: str) -> mixes.Mix:
    """What is left out at the end takes its first choice."""
    for mix in mixes.ALL:
        if f"{mix},".startswith(f"{text},"):
            return mix
    raise argparse.ArgumentTypeError(f"expected one of each of {mixes.CHOICES}, with commas")


def main() -> int:
    parser = argparse.ArgumentParser(prog="chaos", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    parser.add_argument("--mix", type=parse_mix, help="only this one, as a failure prints it")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--patience", type=float, default=30, help="seconds without progress")
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/chaos_subject")
    options = parser.parse_args()

    runs = math.ceil(options.kills / scenario.KILLS_PER_RUN)
    with ProcessPoolExecutor(options.jobs) as pool:
        seeds = range(options.seed, options.seed + runs)
        totals = sum(pool.map(partial(play, options=options), seeds), Counter[str]())
    failed = totals.pop("failed runs", 0)
    print(f"{failed} of {runs} runs failed. Messages: {dict(totals.most_common())}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
