"""A TLS front and two proxies on loopback. Each passes bytes to one port that the test owns."""

import contextlib
import datetime
import ipaddress
import select
import socket
import socketserver
import ssl
import threading

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def write_certificate(folder):
    """Write a self-signed certificate for 127.0.0.1, and return a server's context for it."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=conformance test")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    address = x509.IPAddress(ipaddress.ip_address("127.0.0.1"))
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([address]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    (folder / "cert.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "cert.key").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cert.pem", folder / "cert.key")
    return context


def greet_connect(client):
    client.recv(4096)
    client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
    return client


def greet_socks5(client):
    client.recv(4096)
    client.sendall(b"\x05\x00")
    client.recv(4096)
    client.sendall(b"\x05\x00\x00\x01\x7f\x00\x00\x01\x00\x00")
    return client


@contextlib.contextmanager
def relay(port, greet):
    """Yield a server that calls `greet` with each client, and then joins it to `port`."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            server.clients += 1
            with (
                contextlib.suppress(OSError),
                greet(self.request) as near,
                socket.create_connection(("127.0.0.1", port)) as far,
            ):
                while True:
                    ready = select.select([near, far], [], [])[0][0]
                    if not (data := ready.recv(1 << 16)):
                        return
                    (far if ready is near else near).sendall(data)

    class Server(socketserver.ThreadingTCPServer):
        daemon_threads = True
        clients = 0

    with Server(("127.0.0.1", 0), Handler) as server:
        server.port = server.server_address[1]
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
