"""The soak with Debian's QuickFIX as the client, whose orders the owner sends back.

A balancer leads QuickFIX to the owner, and tells the ledger what passes.
"""

import subprocess
from contextlib import suppress

from chaos.link import Link
from engine.wire import BIN, ROOT
from interop.test_quickfix import SETTINGS, hours_around_now
from standby.soak import Soak


class QuickFixSoak(Soak):
    routes = False

    def __init__(self, folder, *others):
        super().__init__(folder, *others)
        (folder / "quickfix.cfg").write_text(
            SETTINGS.format(
                role="initiator",
                port=self.listener.getsockname()[1],
                hours=hours_around_now(),
                store=folder / "quickfix",
                version="FIX.4.4",
                name="CLIENT",
                other="US",
                dictionaries=f"DataDictionary={ROOT}/dictionaries/FIX44.xml",
            )
        )
        self._output = folder / "quickfix.out"
        with self._output.open("w") as output:
            self._quickfix = subprocess.Popen(
                [BIN / "quickfix_peer", folder / "quickfix.cfg"],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                text=True,
            )
        self._given = set()
        self._near = self._far = None
        self._logged_on = False

    def close(self):
        self._quickfix.kill()
        self._quickfix.communicate()
        self._hang_up()
        for line in self._output.read_text().splitlines():
            if line.startswith("error"):
                self.ledger.violate(f"QuickFIX says {line}")
        super().close()

    def order(self, count):
        for _ in range(count):
            self._given.add(name := f"O{len(self._given)}")
            print(name, "P:S", file=self._quickfix.stdin, flush=True)
        return name

    def is_trading(self):
        return self._logged_on

    def is_settled(self):
        lines = self._output.read_text().splitlines()
        return self._given == {line.split()[1] for line in lines if line.startswith("got O")}

    def await_trading(self):
        name, entries = self.order(1), self.ledger.entries
        self.wait_for(name, lambda: name in entries and entries[name].fate and self.serving)
        return self.serving

    def sockets(self):
        return [self._near.sock, self._far.sock] if self._far else []

    def connect(self):
        if self._far and (owner := self.newest_owner()) and owner is not self.serving:
            self.exchange()
            if self._far:
                self.keep_reading(self._far, "CLIENT")
                self._far = None
            self._hang_up()
        with suppress(BlockingIOError):
            self._near = self._near or Link(self.listener.accept()[0])
        if self._near and not self._far:
            self._far = self.dial_new_owner()

    def exchange(self):
        if not self._far:
            return
        for message in self._carry(self._near, self._far):
            if message["35"] == "D" and message["11"] not in self.ledger.entries:
                self.ledger.submitted("CLIENT", int(message["34"]), message["11"], "CLIENT")
        for message in self._carry(self._far, self._near):
            kind, number, name = message["35"], int(message["34"]), message.get("11", "")
            self._logged_on |= kind == "A"
            if kind != "4":
                flagged = message.get("43") == "Y"
                self.ledger.written("CLIENT", number, f"{kind} {name}", poss_dup=flagged)
            if kind == "D":
                self.ledger.arrived("CLIENT", number, name, poss_resend=message.get("97") == "Y")
            elif kind in "3j":
                self.ledger.rejected("CLIENT", int(message["45"]), message.get("58", ""))
        if self._near.ended or self._far.ended:
            self._hang_up()

    def _carry(self, source, destination):
        messages = source.read()
        destination.output += source.last_read
        destination.write()
        return messages

    def _hang_up(self):
        for link in (self._near, self._far):
            if link:
                link.sock.close()
        self._near = self._far = self.serving = None
        self._logged_on = False
