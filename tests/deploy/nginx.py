"""The shipped nginx example on loopback, with nothing changed but its ports and paths."""

import os
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from checks.ports import free_port

EXAMPLE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
HOST = "watten.example.org"
PATIENCE = 30
# What a distribution's nginx.conf would supply.
MAIN = """
    daemon off;
    master_process off;
    pid nginx.pid;
    error_log main-error.log;
    events {}
    http {
        access_log main-access.log;
        client_body_temp_path body;
        proxy_temp_path proxy;
        fastcgi_temp_path fastcgi;
        scgi_temp_path scgi;
        uwsgi_temp_path uwsgi;
        include hauptschlag.conf;
    }
"""


class Nginx:
    def __init__(self, folder):
        self.folder, self.http_port, self.https_port = folder, free_port(), free_port()
        _make_certificate(folder)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    @property
    def logs(self):
        return "".join(file.read_text("utf-8") for file in self.folder.glob("*.log"))

    def line(self):
        """A connection to the HTTPS port, before its handshake."""
        return socket.create_connection(("127.0.0.1", self.https_port), PATIENCE)

    def ask(self, method, path, body=None, *, secure=True, **headers):
        """The answer, with its `text`."""
        with closing(HTTPConnection("127.0.0.1", self.http_port, PATIENCE)) as connection:
            if secure:
                connection.sock = self.tls.wrap_socket(self.line(), server_hostname=HOST)
            connection.request(method, path, body, {"Host": HOST} | headers)
            answer = connection.getresponse()
            answer.text = answer.read().decode(errors="replace")
            return answer

    def configure(self, site_port):
        text = EXAMPLE.read_text("utf-8")
        for shipped, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{site_port}",
            "listen 80": f"listen 127.0.0.1:{self.http_port}",
            "listen 443": f"listen 127.0.0.1:{self.https_port}",
            "listen [::]:80": f"listen 127.0.0.1:{free_port()}",
            "listen [::]:443": f"listen 127.0.0.1:{free_port()}",
            f"/etc/letsencrypt/live/{HOST}/": "",
            "/var/log/nginx/": "",
        }.items():
            assert shipped in text
            text = text.replace(shipped, ours)
        (self.folder / "hauptschlag.conf").write_text(text, "utf-8")
        (self.folder / "nginx.conf").write_text(MAIN, "utf-8")


@contextmanager
def running(folder, site_port):
    program = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if not program:
        pytest.skip("No nginx: install it (apt install nginx-light, brew install nginx).")
    nginx = Nginx(folder)
    nginx.configure(site_port)
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "main-error.log"]
    with subprocess.Popen(command) as process:
        try:
            _wait_for(nginx, process)
            yield nginx
        finally:
            process.terminate()


def _wait_for(nginx, process):
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), nginx.line():
            return
        time.sleep(0.02)
    pytest.fail(f"nginx did not start:\n{nginx.logs}")


def _make_certificate(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={HOST}")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(HOST)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, unlocked = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(pem))
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, unlocked)
    (folder / "privkey.pem").write_bytes(private)
