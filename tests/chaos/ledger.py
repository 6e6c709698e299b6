"""Judges a run by the delivery contract. It is told what happened, and knows no socket or setting.

Each message that a peer gives the engine must arrive at its destination, be rejected, or be
reported as lost. So must one that a timer has sent, unless a kill finds it still queued.
No number may be used twice, and each repeat must be flagged.

FIX itself leaves one doubt. If a connection breaks and the numbers are reset before the two sides
have compared them, neither can know what the other received. The messages that were on that
connection are counted as in doubt; one that the engine knew to be unsent is not.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field

_TIMER = "TIMER"  # the source of the messages whose names begin with T


@dataclass(frozen=True)
class Terms:
    """What the settings allow. With the defaults, every message must arrive."""

    rejects: bool = False  # an inbound throttle that rejects
    throttled_sends: bool = False  # an outbound throttle that does not wait
    losses: bool = False  # resets, or a store that cannot resend
    survives_kills: bool = True


@dataclass
class Entry:
    source: str
    number: int
    destination: str
    fate: str = ""
    handled: bool = False
    killed: bool = False  # after it was handled
    delivery: str = ""  # what the handler's last send returned: sent, stored or queued
    outbound_numbers: set[int] = field(default_factory=set)  # of its sends
    unflagged_at: tuple[int, int] | None = None  # where it arrived without PossResend(97)


@dataclass
class Account:
    """One session. A period is the time between two resets of its numbers."""

    period: int = 0
    submitted: dict[tuple[int, int], str] = field(default_factory=dict)
    written: dict[tuple[int, int], str] = field(default_factory=dict)
    highest: int = 0
    broken: bool = False  # since the two sides last compared numbers
    killed: bool = False
    reset_while_broken: bool = False  # and the engine has yet to log on again
    unclaimed_losses: int = 0  # outbound numbers that match no known send


class Ledger:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.entries: dict[str, Entry] = {}
        self.violations: list[str] = []
        self.progress = 0  # rises when a message is first handled, and when it is settled
        self._open: dict[str, Entry] = {}
        self._accounts: defaultdict[str, Account] = defaultdict(Account)

    # What the peers see.

    def submitted(self, session: str, number: int, name: str, destination: str) -> None:
        account = self._accounts[session]
        account.submitted[account.period, number] = name
        self.entries[name] = self._open[name] = Entry(session, number, destination)

    def written(self, session: str, number: int, content: str, *, poss_dup: bool) -> None:
        """The engine put a message on the wire. A gap fill is none."""
        account = self._accounts[session]
        earlier = account.written.setdefault((account.period, number), content)
        if earlier != content:
            self.violate(f"{session}: number {number} was used for {earlier} and for {content}")
        elif number <= account.highest and not poss_dup:
            self.violate(f"{session}: number {number} followed {account.highest} with no flag")
        account.highest = max(account.highest, number)

    def arrived(self, session: str, number: int, name: str, *, poss_resend: bool) -> None:
        if name.startswith("T"):
            self._open_for_timer(session, name)  # it may arrive before the subject has told of it
        entry, place = self.entries[name], (self._accounts[session].period, number)
        if session != entry.destination:
            self.violate(f"{name} went to {session}")
        if not poss_resend:
            if entry.unflagged_at not in (None, place):
                self.violate(f"{session}: {name} came again as number {number} with no flag")
            entry.unflagged_at = place
        self._settle(name, "answered")

    def rejected(self, session: str, number: int, why: str) -> None:
        account = self._accounts[session]
        if not self.terms.rejects:
            self.violate(f"{session}: number {number} was rejected with no cause: {why}")
        if name := account.submitted.get((account.period, number)):
            self._settle(name, "rejected")

    def broke(self, session: str, *, during_resend: bool = False) -> None:
        """A connection ended without an exchange of Logouts."""
        self._accounts[session].broken = True
        for entry in self._open.values() if during_resend else ():
            if entry.destination == session and entry.delivery == "stored":
                entry.delivery = "sent"  # for all that the engine knows

    def compared_numbers(self, session: str) -> None:
        """The peer lacks nothing, and the engine has answered it since the last break."""
        account = self._accounts[session]
        account.broken = account.killed = False

    def reset(self, session: str) -> None:
        account = self._accounts[session]
        for name, entry in list(self._open.items()):
            forgotten = account.killed and entry.delivery in ("", "queued")
            if account.broken and entry.source == session and (not entry.handled or forgotten):
                self._settle(name, "in doubt")
        account.reset_while_broken |= account.broken
        account.period += 1
        account.highest = 0
        account.broken = account.killed = False

    # What the application sees.

    def logged_on(self, session: str) -> None:
        """Until now the engine may have written to the broken connection, unaware."""
        account = self._accounts[session]
        if account.reset_while_broken:
            account.reset_while_broken = False
            for name, entry in list(self._open.items()):
                if entry.destination == session and entry.handled and entry.delivery != "stored":
                    self._settle(name, "in doubt")

    def handled(self, name: str, *, flagged: bool) -> None:
        entry = self.entries[name]
        if entry.handled and not flagged:
            self.violate(f"{name} was handled again with no flag")
        self.progress += not entry.handled
        entry.handled = True

    def accepted(self, name: str, delivery: str, number: int) -> None:
        self.entries[name].delivery = delivery
        if number:
            self.numbered(name, number)

    def sent_by_timer(self, session: str, name: str, delivery: str, number: int) -> None:
        self._open_for_timer(session, name)
        self.accepted(name, delivery, number)

    def numbered(self, name: str, number: int) -> None:
        self.entries[name].outbound_numbers.add(number)

    def send_failed(self, name: str, cause: str) -> None:
        allowed = self.terms.throttled_sends if cause == "throttled" else self.terms.losses
        # Nobody could repeat a timer's send, so it is given up if the store is full at a stop.
        if not (allowed or (cause == "store_failed" and self.entries[name].source == _TIMER)):
            self.violate(f"the send of {name} failed ({cause}), but nothing may be dropped")
        self._settle(name, "reported")

    def lost(self, session: str, first: int, last: int, why: str, *, inbound: bool) -> None:
        """A report comes about the time of a reset, so it may mean the period before."""
        account = self._accounts[session]
        if not self.terms.losses:
            self.violate(f"{session}: lost {first} to {last} ({why}), but nothing may be dropped")
        numbers, claimed = set(range(first, last + 1)), set()
        for name, entry in list(self._open.items()):
            side = entry.source if inbound else entry.destination
            found = numbers & ({entry.number} if inbound else entry.outbound_numbers)
            if side == session and found:
                self._settle(name, "reported")
                claimed |= found
        if not inbound:
            account.unclaimed_losses += len(numbers - claimed)

    def killed(self) -> None:
        for account in self._accounts.values():
            account.broken = account.killed = True
        for name, entry in list(self._open.items()):
            entry.killed = entry.handled
            in_memory = entry.source == _TIMER and not entry.outbound_numbers
            if in_memory or not self.terms.survives_kills:
                self._settle(name, "in doubt")

    # The verdict.

    def violate(self, what: str) -> None:
        self.violations.append(what)

    def unaccounted(self) -> list[str]:
        """A reported number may stand for one message whose own is unknown: the engine's reject,
        or a queued send whose process was killed before it could tell."""
        credit = {name: account.unclaimed_losses for name, account in self._accounts.items()}
        names = []
        for name, entry in self._open.items():
            session = entry.destination if entry.handled else entry.source
            unknown = entry.killed if entry.handled else self.terms.rejects
            if unknown and not entry.outbound_numbers and credit.get(session):
                credit[session] -= 1
            else:
                names.append(name)
        return names

    def close(self) -> list[str]:
        """All violations, once nothing more will happen."""
        if names := self.unaccounted():
            states = Counter(
                f"{entry.source} to {entry.destination}, "
                + (entry.delivery or ("handled" if entry.handled else "never handled"))
                for entry in map(self.entries.__getitem__, names)
            )
            self.violate(
                f"{len(names)} neither answered, rejected nor reported: {dict(states)}; "
                f"the first is {names[0]}, {self.entries[names[0]]}"
            )
        for name in list(self._open):
            self._settle(name, "unaccounted" if name in names else "reported")
        return self.violations

    def fates(self) -> Counter[str]:
        return Counter(entry.fate for entry in self.entries.values() if entry.fate)

    def _open_for_timer(self, session: str, name: str) -> None:
        if name not in self.entries:
            self.entries[name] = self._open[name] = Entry(_TIMER, 0, session, handled=True)

    def _settle(self, name: str, fate: str) -> None:
        self.progress += name in self._open
        if self._open.pop(name, None) or fate == "answered":
            self.entries[name].fate = fate
