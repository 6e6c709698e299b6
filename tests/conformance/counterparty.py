"""A counterparty that can break any rule of the session layer, and the engine that it faces."""

from datetime import UTC, datetime, timedelta

from engine.wire import ACCEPTOR, Peer, initiator, listener, order

LOGON = "98=0|108=600|"


def stamp(seconds=0):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).strftime("%Y%m%d-%H:%M:%S")


def resent(seconds=-1):
    return f"43=Y|122={stamp(seconds)}|"


def frame(fields, version="FIX.4.4", length_error=0):
    wire = f"8={version}|9={len(fields) + length_error}|{fields}".replace("|", "\x01").encode()
    return wire + b"10=%03d\x01" % (sum(wire) % 256)


def has(message, fields):
    """Whether it has these fields, written as on the wire; `58=` stands for no such field."""
    wanted = dict(field.split("=", 1) for field in fields.split("|") if field)
    return all(message.get(int(tag), "") == value for tag, value in wanted.items())


class Counterparty(Peer):
    def __init__(self, sock, program, version="FIX.4.4"):
        super().__init__(sock, "THEM")
        self.program, self.version = program, version

    def fields(self, kind, body="", number=None, sender="THEM", target="US", time=None):
        """A message's fields. Given a `number`, it leaves our own count alone."""
        if number is None:
            number, self.number = self.number, self.number + 1
        return f"35={kind}|34={number}|49={sender}|52={time or stamp()}|56={target}|{body}"

    def compose(self, kind, body="", **header):
        return frame(self.fields(kind, body, **header), self.version)

    def send(self, kind, body="", **header):
        self.sock.sendall(self.compose(kind, body, **header))

    def gets(self, kind, fields=""):
        message = self.expect(kind)
        assert has(message, fields), message.text
        return message

    def is_in_step(self):
        """The engine expects our next number, and has sent nothing that we have not read."""
        self.send("1", "112=step|")
        return has(self.expect("0"), "112=step")

    def is_logged_out(self, words):
        text = self.expect("5")[58]
        assert words in text
        return self.receive() is None

    def order(self, name, flags="", **header):
        self.send("D", flags + order(name), **header)


def settings_for(version, keys):
    return {"TargetCompID": "THEM", "BeginString": version} | keys


def accepting(launch, version="FIX.4.4", **keys):
    """Starts an acceptor, and connects to it."""
    program = launch(ACCEPTOR, [settings_for(version, keys)])
    return Counterparty(program.dial(), program, version)


def initiating(launch, version="FIX.4.4", **keys):
    """Starts an initiator, and takes its first connection."""
    with listener() as server:
        defaults = initiator(server.getsockname()[1]) | {"LogonTimeout": 60}
        program = launch(defaults, [settings_for(version, keys)])
        program.sockets.append(server.accept()[0])
    return Counterparty(program.sockets[-1], program, version)
