"""A session that does nothing wrong, on the same worker. It must be served throughout."""

from __future__ import annotations

import time

from chaos.ledger import Ledger
from chaos.link import Link, timestamp
from chaos.peer import ORDER


class Neighbour:
    def __init__(self, ledger: Ledger) -> None:
        self.link: Link | None = None
        self.answers = 0
        self.expects_end = False
        self._ledger = ledger
        self._number = 0
        self._due: float | None = None  # of the next order, unless one is unanswered

    def connect(self, link: Link) -> None:
        self.link, self._number, self._due, self.expects_end = link, 0, None, False
        self._send("A", "98=0|108=600|141=Y|")

    def close(self) -> None:
        if self.link:
            self.link.sock.close()
            self.link = None

    def turn(self) -> None:
        if not self.link:
            return
        for message in self.link.read():
            if message["35"] == "5":
                self._send("5", "")
            elif message["35"] in "AD":
                self.answers += message["35"] == "D"
                self._due = time.monotonic() + 0.01
        if self._due is not None and self._due < time.monotonic():
            self._due = None
            self._send("D", ORDER.format("N"))
        self.link.write()
        if self.link.ended:
            if not self.expects_end:
                self._ledger.violate("the neighbour was disconnected")
            self.close()

    def _send(self, kind: str, body: str) -> None:
        assert self.link
        self._number += 1
        self.link.send(f"35={kind}|34={self._number}|49=NEIGHBOUR|52={timestamp()}|56=US|{body}")
