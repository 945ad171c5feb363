"""Certificates and proxy variables, against a TLS server and proxies that the test makes."""

import subprocess

import pytest

from tests.live.sweeping import sweep_flags
from tests.support.cli import cli
from tests.support.hosted import UNPACED
from tests.support.relays import greet_connect, greet_socks5, relay, write_certificate


@pytest.fixture
def secure(tmp_path, service, monkeypatch):
    context = write_certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
    port = int(service.url.rpartition(":")[2])
    with relay(port, lambda client: context.wrap_socket(client, server_side=True)) as front:
        front.flags = [f"--credentials={service.key_file}", f"--rate-limit={UNPACED}"]
        front.flags.append(f"--base-url=https://127.0.0.1:{front.port}")
        yield front


def test_a_certificate_is_trusted_only_once_it_is_named(tmp_path, secure, service, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    code, _, err = cli("sweep", *sweep_flags(secure))
    assert code == 3
    assert "set SSL_CERT_FILE" in err
    assert service.requests == []

    subprocess.run(["openssl", "rehash", tmp_path], check=True)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert cli("sweep", *sweep_flags(secure)).code == 0


def test_a_certificate_file_that_is_missing_is_named(tmp_path, secure, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "absent.pem"))
    code, _, err = cli("sweep", *sweep_flags(secure))
    assert code == 3
    assert "cannot read SSL_CERT_FILE" in err


@pytest.mark.parametrize(
    ("variable", "scheme", "greet"),
    [
        ("HTTPS_PROXY", "http://", greet_connect),
        ("https_proxy", "", greet_connect),
        ("ALL_PROXY", "socks5://", greet_socks5),
        ("all_proxy", "socks5h://", greet_socks5),
    ],
)
def test_the_usual_proxy_variables(secure, monkeypatch, variable, scheme, greet):
    with relay(secure.port, greet) as proxy:
        monkeypatch.setenv(variable, f"{scheme}127.0.0.1:{proxy.port}")
        monkeypatch.setenv("no_proxy", "::1/128,127.0.0.1")
        assert cli("sweep", *sweep_flags(secure)).code == 0
        assert proxy.clients == 0
        monkeypatch.delenv("no_proxy")
        assert cli("sweep", *sweep_flags(secure)).code == 0
        assert proxy.clients > 0


@pytest.mark.parametrize("scheme", ["socks4", "socks5"])
def test_a_proxy_that_cannot_be_used_is_one_line(secure, monkeypatch, scheme):
    with relay(secure.port, greet_connect) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://user:hunter2@127.0.0.1:{proxy.port}")
        code, _, err = cli("sweep", *sweep_flags(secure))
    assert code == 3
    assert "the proxy" in err
    assert "hunter2" not in err
    assert len(err.splitlines()) == 1


def test_contract_goes_through_the_same_proxy(secure, monkeypatch):
    with relay(secure.port, greet_socks5) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.port}")
        assert cli("contract", "--live", "--filter=wire/key-is-required", *secure.flags).code == 0
        assert proxy.clients == secure.clients
