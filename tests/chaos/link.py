"""A connection that never blocks, and carries whole FIX messages."""

from __future__ import annotations

import socket
import time

Fields = dict[str, str]

_TRAILER = b"\x0110="


def timestamp(seconds: float | None = None) -> str:
    return time.strftime("%Y%m%d-%H:%M:%S", time.gmtime(seconds))


def new_socket() -> socket.socket:
    """With a small buffer, so that a peer that stops reading is soon felt."""
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 << 10)
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sock


class Link:
    def __init__(self, sock: socket.socket) -> None:
        sock.setblocking(False)
        self.sock = sock
        self.ended = False
        self.output = bytearray()
        self.last_read = b""
        self._input = b""

    def send(self, fields: str) -> None:
        """`fields` are those from MsgType(35) on, each followed by a bar."""
        wire = f"8=FIX.4.4|9={len(fields)}|{fields}".replace("|", "\x01").encode()
        self.output += wire + b"10=%03d\x01" % (sum(wire) % 256)

    def write(self) -> None:
        try:
            del self.output[: self.sock.send(self.output) if self.output else 0]
        except BlockingIOError:
            pass
        except ConnectionError:
            self.output.clear()  # what the engine wrote before may still be read

    def read(self) -> list[Fields]:
        self.last_read = b""
        try:
            data = self.last_read = self.sock.recv(1 << 18)
        except BlockingIOError:
            return []
        except ConnectionError:
            data = b""
        self.ended = not data
        data, start, messages = self._input + data, 0, []
        while 0 <= (end := data.find(_TRAILER, start)) <= len(data) - 8:
            fields = data[start:end].decode().split("\x01")
            messages.append({tag: value for tag, _, value in (f.partition("=") for f in fields)})
            start = end + 8
        self._input = data[start:]
        return messages
