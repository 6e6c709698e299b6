"""Kills amid other faults, judged by the chaos test's ledger; and the market maker's recovery."""

import signal

import pytest

from chaos import scenario
from chaos.mixes import Mix
from chaos.subject import Subject
from engine.wire import PATIENCE
from examples import test_market_maker
from examples.test_market_maker import market
from windows.wine import LAUNCHERS, borrowed_from

__all__ = ["market"]
pytestmark = pytest.mark.windows

globals().update(borrowed_from(test_market_maker))

# With no reset, no refusing throttle and a store that lasts, every order must be answered.
MIXES = [
    Mix("echo", 1, 0, "none", "none", False, "never", "journal"),
    Mix("echo", 1, 2, "Wait", "none", False, "never", "synced"),
    Mix("router", 2, 0, "none", "Wait", False, "never", "journal", scheduled=True),
    Mix("router", 2, 2, "none", "none", False, "never", "synced", checked=True),
    Mix("router", 2, 0, "none", "none", False, "never", "own"),
]


class WindowsSubject(Subject):
    reloads_on_sighup = False

    def ask_to_stop(self):
        self.send_signal(signal.SIGINT)

    def limit_files(self, pid, *, full):
        """Wine's server grows the files, so no limit on the process would make the disk full."""


@pytest.mark.parametrize(("seed", "mix"), list(enumerate(MIXES)), ids=str)
def test_no_order_is_lost_and_no_number_is_used_twice(seed, mix, tmp_path):
    program = LAUNCHERS / "chaos_subject"
    ledger = scenario.run(mix, seed, program, tmp_path, PATIENCE, WindowsSubject)
    assert not ledger.violations[:5], f"see {tmp_path}/trace"
    assert (tmp_path / "trace").read_text().count("== kill") == scenario.KILLS_PER_RUN
    fates = ledger.fates()
    assert fates["answered"] > 1000
    # A timer's send may still be queued at a kill.
    assert mix.scheduled or set(fates) == {"answered"}
