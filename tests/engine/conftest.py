import resource

import pytest

from engine.wire import Program


@pytest.fixture
def launch(tmp_path):
    """Starts programs, and at the end of the test checks that each stops cleanly."""
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
    programs = []

    def start(defaults, sessions, name="echo_acceptor", before=None):
        programs.append(Program(tmp_path / str(len(programs)), name, defaults, sessions, before))
        return programs[-1]

    yield start
    codes = [program.stop() - program.expected_status for program in programs]
    assert not any(codes), [program.log()[-3000:] for program in programs]
