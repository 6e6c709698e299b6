"""Set-up for all Python tests."""

import signal


def pytest_configure():
    # A shell starts background jobs with SIGINT ignored. The programs that tests interrupt would
    # inherit that, whereas a handler becomes the default action in them.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
