"""Settings that keep changing under a subject, in ways that excuse no loss."""

from __future__ import annotations

import signal
from pathlib import Path

from chaos.subject import Subject

_GUEST = "[SESSION]\nConnectionType=acceptor\nTargetCompID=GUEST\n"


class Reloads:
    """Each adds or removes a session, and changes every other at once and for its next logon."""

    def __init__(self, subject: Subject, path: Path) -> None:
        self._subject = subject
        self._path = path
        self._first = path.read_text()
        self._count = 0

    def make_one(self) -> None:
        if not (self._subject.port and self._subject.reloads_on_sighup):
            return
        self._count += 1
        keys = f"[DEFAULT]\nMaxLatency={120 + self._count}\nResendTimeout={60 + self._count}\n"
        text = self._first.replace("[DEFAULT]\n", keys)
        text = text.replace("ThrottleLimit=60\n", f"ThrottleLimit={60 + self._count % 3}\n")
        self._write(text + _GUEST * (self._count % 2))
        self._subject.send_signal(signal.SIGHUP)

    def undo(self) -> None:
        """For the next start, which on a full disk could not make a new session's journal."""
        self._write(self._first)

    def _write(self, text: str) -> None:
        draft = self._path.with_suffix(".new")
        draft.write_text(text)
        draft.replace(self._path)
