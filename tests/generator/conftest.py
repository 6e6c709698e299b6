import pytest

from generator.builders import Workspace


@pytest.fixture
def work(tmp_path):
    return Workspace(tmp_path)
