"""A certificate authority, run through the openssl command."""

import ssl
import subprocess

from engine.wire import Peer

NEW_KEY = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"


class Authority:
    def __init__(self, folder):
        self.folder = folder
        self.certificate = folder / "authority.pem"
        folder.mkdir(exist_ok=True)
        (folder / "index").touch()
        (folder / "config").write_text(
            "[ca]\ndefault_ca=own\n[own]\ndatabase=index\ndefault_md=sha256\n"
            "certificate=authority.pem\nprivate_key=authority.key\n"
        )
        self.openssl(
            f"req -x509 {NEW_KEY} -subj /CN={folder.name} -addext keyUsage=keyCertSign,cRLSign"
            " -keyout authority.key -out authority.pem"
        )

    def openssl(self, arguments):
        command = ["openssl", *arguments.split()]
        return subprocess.check_output(command, cwd=self.folder, text=True, stderr=subprocess.PIPE)

    def issue(self, name, host="localhost", extension=""):
        """A file with a certificate for the common name `name`, and its key."""
        (self.folder / "extensions").write_text(f"subjectAltName=DNS:{host}\n{extension}\n")
        self.openssl(f"req {NEW_KEY} -subj /CN={name} -keyout key -out request")
        certificate = self.openssl(
            "x509 -req -in request -CA authority.pem -CAkey authority.key -days 2"
            " -extfile extensions"
        )
        path = self.folder / f"{name}.pem"
        path.write_text(certificate + (self.folder / "key").read_text())
        return path

    def fingerprint(self, path):
        return self.openssl(f"x509 -noout -fingerprint -sha256 -in {path}").split("=")[1].strip()

    def revoke(self, path):
        self.openssl(f"ca -config config -revoke {path}")

    def publish(self, name="revoked.crl", period="-crldays 2"):
        self.openssl(f"ca -config config -gencrl {period} -out {name}")
        return self.folder / name

    def client(self, sock, name, certificate=None):
        context = ssl.create_default_context(cafile=self.certificate)
        if certificate:
            context.load_cert_chain(certificate)
        return Peer(context.wrap_socket(sock, server_hostname="localhost"), name)


def server_context(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    return context
