"""A TCP link that a test can silence and cut."""

import contextlib
import select
import socket
import threading


class Relay:
    """Joins each connection to its port with a new one to `target`, one pair at a time."""

    def __init__(self, target):
        self.target = target
        self.server = socket.create_server(("127.0.0.1", 0))
        self.port = self.server.getsockname()[1]
        self.lock = threading.Lock()
        self.ends = []
        self.swallowed = None
        self.running = True
        self.thread = threading.Thread(target=self._run, daemon=True)
        self.thread.start()

    def silence(self):
        """From now on, what this connection carries goes to `swallowed` and no further."""
        with self.lock:
            self.swallowed = b""

    def cut(self):
        """Ends the connection, but first lets each side have the start of a message."""
        with self.lock:
            for end in self.ends:
                with contextlib.suppress(OSError):
                    end.sendall(b"8=FIX.4.4\x019=120\x0135=D\x01")
                    end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.running = False
        self.thread.join()
        self._hang_up()
        self.server.close()

    def _hang_up(self):
        for end in self.ends:
            end.close()
        self.ends, self.swallowed = [], None

    def _run(self):
        while self.running:
            ready = select.select(self.ends or [self.server], [], [], 0.05)[0]
            with self.lock:
                try:
                    for source in ready:
                        self._serve(source)
                except OSError:
                    self._hang_up()

    def _serve(self, source):
        if source is self.server:
            self.ends = [source.accept()[0]]
            self.ends.append(socket.create_connection(("127.0.0.1", self.target)))
        elif not (data := source.recv(65536)):
            raise ConnectionError
        elif self.swallowed is not None:
            self.swallowed += data
        else:
            self.ends[source is self.ends[0]].sendall(data)
