import pytest

from admin.rig import Rig


@pytest.fixture
def start(tmp_path):
    """Starts engines, and at the end checks that traffic went on and that each stops cleanly."""
    rigs = []

    def start_one(session=None, **defaults):
        rigs.append(Rig(tmp_path / str(len(rigs)), defaults, session or {}))
        return rigs[-1]

    yield start_one
    try:
        assert all(rig.still_trades() for rig in rigs if rig.trader and not rig.stopping)
    finally:
        codes = [rig.stop() for rig in rigs]
        assert not any(codes), [rig.log()[-3000:] for rig in rigs]


@pytest.fixture
def rig(start):
    return start().keep_busy()
