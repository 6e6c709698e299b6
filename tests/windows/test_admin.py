"""The admin and metrics ports, and the changes that they make while the engine runs."""

import pytest

from admin import test_commands, test_live, test_metrics, test_port
from windows.wine import tests_of

pytestmark = pytest.mark.windows

globals().update(tests_of(test_commands))
globals().update(tests_of(test_port))
globals().update(tests_of(test_metrics))
globals().update(tests_of(test_live, "sighup"))
