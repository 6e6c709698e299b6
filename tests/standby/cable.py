"""The network between one engine and the database, which a test can silence or cut."""

import contextlib
import select
import socket
import threading


class Cable:
    def __init__(self, target):
        self._target = target
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = self._server.getsockname()[1]
        self.state = "whole"  # or "silent", which delays all, or "cut", which ends each connection
        self._others = {}
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self):
        self.state = "gone"
        self._thread.join()

    def _run(self):
        while (state := self.state) != "gone":
            if state == "cut":
                self._hang_up(*self._others)
            ends = [] if state == "silent" else [self._server, *self._others]
            for end in select.select(ends, [], [], 0.01)[0]:
                if self.state == "silent":
                    break
                if end is self._server:
                    self._accept()
                elif end in self._others:
                    self._carry(end)
        self._hang_up(self._server, *self._others)

    def _accept(self):
        near = self._server.accept()[0]
        far = socket.socket()
        if self.state == "cut" or far.connect_ex(("127.0.0.1", self._target)) != 0:
            return self._hang_up(near, far)
        for end in (near, far):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            end.settimeout(30)
        self._others |= {near: far, far: near}

    def _carry(self, end):
        with contextlib.suppress(OSError):
            if data := end.recv(1 << 20):
                return self._others[end].sendall(data)
        self._hang_up(end, self._others[end])

    def _hang_up(self, *ends):
        for end in ends:
            end.close()
            self._others.pop(end, None)
