"""An honest counterparty. It resends what it is asked for, and tells the ledger what it sees."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from chaos.ledger import Ledger
from chaos.link import Fields, Link, timestamp

_PADDING = "x" * 900  # so that a burst fills a journal's segment, and a socket's buffer
ORDER = "11={}|55=IBM|54=1|60=20260101-00:00:00|38=1|40=1|58=" + _PADDING + "|"
FILL = "11={}|37=O|17=E|150=F|39=2|55=IBM|54=1|151=0|14=1|6=1|58=" + _PADDING + "|"
_TRACED = ("7", "11", "16", "36", "43", "45", "58", "97", "141")


@dataclass
class Conversation:
    """What lasts for one connection."""

    link: Link
    logged_on: bool = False
    sent_logout: bool = False
    got_logout: bool = False
    aborted: bool = False  # the engine logged out without waiting for an answer
    asked_up_to: int = 0
    probed_at: float = 0


class Peer:
    def __init__(
        self, name: str, destination: str, ledger: Ledger, trace: Callable[[str], None]
    ) -> None:
        self.name = name
        self.waiting: deque[tuple[str, str]] = deque()  # MsgType and ClOrdID, until logged on
        self.conversation: Conversation | None = None
        self.reads = True
        self.saw_logout = False  # on the last connection
        self.on_logon: Callable[[Fields], bool] = lambda logon: True
        self.on_logout: Callable[[], None] = lambda: None
        self.on_message: Callable[[str], None] = lambda name: None
        self._destination = destination
        self._ledger = ledger
        self._trace = trace
        self._sent: list[tuple[str, str] | None] = []  # by number, less one
        self.expected = 1
        self._ahead: set[int] = set()

    @property
    def trading(self) -> bool:
        now = self.conversation
        return now is not None and now.logged_on and not now.sent_logout

    def reset(self) -> None:
        self._trace(f"{self.name} resets its numbers")
        self._ledger.reset(self.name)
        self._sent, self.expected, self._ahead = [], 1, set()

    def connect(self, link: Link) -> None:
        self.conversation, self.saw_logout = Conversation(link), False

    def send_logon(self, *, reset_flag: bool) -> None:
        self._send("A", "98=0|108=600|" + ("141=Y|" if reset_flag else ""))

    def log_out(self) -> None:
        if self.trading and self.conversation:
            self._send("5", "")
            self.conversation.sent_logout = self.saw_logout = True

    def close(self) -> None:
        if now := self.conversation:
            self._trace(f"{self.name} closes")
            now.link.sock.close()
            # A cut after both Logouts still loses what the engine has yet to read.
            if not (now.sent_logout and now.got_logout and now.link.ended) or now.aborted:
                resending = now.asked_up_to >= self.expected and not now.got_logout
                self._ledger.broke(self.name, during_resend=resending)
            self.conversation = None

    def send_waiting(self) -> None:
        while self.waiting and self.trading:
            kind, name = self.waiting.popleft()
            self._send(kind, (ORDER if kind == "D" else FILL).format(name))
            self._ledger.submitted(self.name, len(self._sent), name, self._destination)

    def turn(self) -> None:
        if not (now := self.conversation):
            return
        for message in now.link.read() if self.reads else []:
            if self.conversation is now:
                self._take(now, message)
        self.send_waiting()
        # Each side sees a gap only in the message after it.
        if self.trading and time.monotonic() > now.probed_at + 0.1 and not now.link.output:
            now.probed_at = time.monotonic()
            self._send("1", f"112={id(now)}|")
        if self.conversation is now:
            now.link.write()
            if now.link.ended:
                self.close()

    def _send(self, kind: str, body: str) -> None:
        self._sent.append((kind, body) if kind in "D8" else None)
        self._write(kind, len(self._sent), body)

    def _write(self, kind: str, number: int, rest: str) -> None:
        assert self.conversation
        self._trace(f"{self.name} > {kind} {number} {rest[:50]}")
        header = f"35={kind}|34={number}|49={self.name}|52={timestamp()}|56=US|"
        self.conversation.link.send(header + rest)

    def _resend(self, first: int, last: int) -> None:
        flag = "43=Y|122=20260101-00:00:00|"
        for number in range(first, min(last or len(self._sent), len(self._sent)) + 1):
            kind, body = self._sent[number - 1] or ("4", f"123=Y|36={number + 1}|")
            self._write(kind, number, flag + body)

    def _take(self, now: Conversation, message: Fields) -> None:
        kind, number = message["35"], int(message["34"])
        shown = (f"{t}={v[:70]}" for t, v in message.items() if t in _TRACED and v != _PADDING)
        self._trace(f"{self.name} < {kind} {number} {' '.join(shown)}")
        if not now.logged_on:
            # A refusal uses no number.
            now.logged_on = kind == "A" and self.on_logon(message)
            if not now.logged_on:
                self.close()
                return
        if kind == "4":
            self._ahead.update(range(number, int(message["36"])))
        else:
            content = f"{kind} {message.get('11', '')}"
            self._ledger.written(self.name, number, content, poss_dup=message.get("43") == "Y")
        is_new = kind != "4" and number >= self.expected and number not in self._ahead
        self._ahead.add(number)
        while self.expected in self._ahead:
            self.expected += 1
        self._ahead = {ahead for ahead in self._ahead if ahead > self.expected}
        if self._ahead and self.expected > now.asked_up_to and not now.sent_logout:
            now.asked_up_to = max(self._ahead)
            self._send("2", f"7={self.expected}|16=0|")
        if is_new:
            self._act_on(now, kind, number, message)

    def _act_on(self, now: Conversation, kind: str, number: int, message: Fields) -> None:
        if kind in "D8":
            flagged = message.get("97") == "Y"
            self._ledger.arrived(self.name, number, message["11"], poss_resend=flagged)
            self.on_message(message["11"])
        elif kind in "3j":
            self._ledger.rejected(self.name, int(message["45"]), message.get("58", ""))
        elif kind == "2":
            self._resend(int(message["7"]), int(message["16"]))
        elif kind == "1":
            self._send("0", f"112={message['112']}|")
        elif kind == "0" and message.get("112") == str(id(now)) and not self._ahead:
            self._ledger.compared_numbers(self.name)
        elif kind == "5":
            now.got_logout = self.saw_logout = True
            now.aborted = "rate" in message.get("58", "").lower()
            # The engine closes. A close from here could discard what it has yet to read.
            if not now.sent_logout:
                self.on_logout()
                self.log_out()
