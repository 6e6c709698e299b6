"""The admin and metrics ports, and the changes that they make while the engine runs."""

import pytest

from admin import test_commands, test_live, test_metrics, test_port
from windows.wine import borrowed_from

pytestmark = pytest.mark.windows

globals().update(borrowed_from(test_commands))
globals().update(borrowed_from(test_port))
globals().update(borrowed_from(test_metrics))
globals().update(borrowed_from(test_live, "sighup"))
