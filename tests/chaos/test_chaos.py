"""The engine keeps the delivery contract in a sample of mixes where every two settings meet."""

import random
from pathlib import Path

import pytest

from chaos import mixes, scenario
from engine.wire import BIN, PATIENCE

SAMPLE = mixes.covering_pairs(1) + random.Random(1).sample(mixes.losing_nothing(), 10)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "mix"), list(enumerate(SAMPLE)), ids=str)
def test_nothing_is_lost_in_silence(seed: int, mix: mixes.Mix, tmp_path: Path) -> None:
    ledger = scenario.run(mix, seed, BIN / "chaos_subject", tmp_path, PATIENCE)
    assert not ledger.violations[:5], f"see {tmp_path}/trace"
    assert ledger.fates()["answered"] > 0
