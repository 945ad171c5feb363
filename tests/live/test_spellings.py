"""A secret is masked however it is written, and nothing else is."""

import html
import itertools
import json
import shlex
import textwrap
from urllib.parse import quote, quote_plus

import pytest

from conformance import ToolError
from conformance._live.masking import Masker
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.hosted import KEY
from tests.support.scripted import Scripted

SECRETS = [
    'Zq"é<&>${x}%{y} \\n+/=Kw',
    "Zq$$w0rdKw",
    "Zq'😀%41\n\t\\u0041Kw",
    "Zq-----BEGIN KEY-----\nMIIEvQIBADANBg\nkqhkiG9w0BAQ==Kw",
]


def go_json(text):
    escapes = {ord(each): f"\\u{ord(each):04x}" for each in "<>&"}
    return json.dumps(text, ensure_ascii=False).translate(escapes)


def boxed(text):
    return "\n\x1b[31m│\x1b[0m   ".join(text[at : at + 7] for at in range(0, len(text), 7))


SPELLINGS = [
    *(str, json.dumps, go_json, repr, ascii, quote, quote_plus, html.escape, shlex.quote),
    lambda text: repr(text.encode()),
    lambda text: go_json(text).replace("${", "$${").replace("%{", "%%{"),
    lambda text: textwrap.indent(text, "    "),
]


@pytest.mark.parametrize("secret", SECRETS)
def test_any_two_spellings_on_top_of_each_other(secret):
    mask = Masker([secret])
    for inner, outer in itertools.product(SPELLINGS, [*SPELLINGS, boxed]):
        text = outer(inner(secret))
        masked = mask(f"before: {text}, after")
        assert masked.count("[redacted]") == 1, text
        assert not {*"ZKw"} & {*masked}, text
        assert masked.startswith("before: ")
        assert masked.endswith(", after")


def test_masked_json_is_still_json():
    text = json.dumps({"a": json.dumps({"b": SECRETS[0]}), "c": "é\n"})
    data = json.loads(Masker(SECRETS)(text))
    assert (json.loads(data["a"]), data["c"]) == ({"b": "[redacted]"}, "é\n")


def test_a_clipped_secret():
    secret = "0123456789abcdefghij<klmnopqrstuvwxyz"
    text = f"{secret[:14]}… …{go_json(secret)[15:35]}… …{secret[-12:]}"
    assert Masker([secret])(text) == "[redacted]… …[redacted]… …[redacted]"


def test_a_clipped_key_reads_the_same_in_each_run():
    for key in ("sk-ant-conformance-" + digits * 3 for digits in ("0a1b2c3d", "9f8e7d6c")):
        for length in range(20, len(key) + 1):
            assert Masker([key])(f"{key[:length]}...") == "[redacted]..."


def test_a_short_secret_is_masked_only_where_it_stands_alone():
    text = r'''"p\u003cw" "old" \"old\" %22p%3Cw%22 old bold "o ld"'''
    masked = r'''"[redacted]" "[redacted]" \"[redacted]\" %22[redacted]%22 {} bold "o ld"'''
    assert Masker(["old", "p<w"])(text) == masked.format("old")
    assert Masker(["old", "p<w"], bare_words=True)(text) == masked.format("[redacted]")


def test_ordinary_text_stays():
    text = "rules-conformance wants sk-ant-conformance-… for cf-0a1b2c3d-safe: 100% \\n $${a}\n│ b"
    secrets = [*SECRETS, "sk-ant-conformance-0123456789ab", "cf-0a1b2c3d-secret"]
    assert Masker(secrets, public=["cf-0a1b2c3d-safe"])(text) == text


LOGIN = """\
schema: 1
name: a secret with awkward characters
resources:
  safe: {kind: vault, body: {display_name: "cf-{run}-safe"}}
  login:
    kind: vault_credential
    body:
      vault_id: {$ref: safe}
      auth: {type: static_bearer, mcp_server_url: "https://a.example.com/", token: 'Zq"é$${pass}Kw'}
"""


def chatty():
    def apply(session, flags):
        session.real.apply(flags)
        secrets = ['Zq"é$${pass}Kw', KEY]
        text = " and ".join(each(secret) for each in [*SPELLINGS, boxed] for secret in secrets)
        script = 'printf %s "$1" | tee "$2"'
        session.context.run(["sh", "-c", script, "sh", text, quote(secrets[0])])
        raise ToolError(f"{text} {KEY[:-3]}...")

    adapter = Scripted(apply=apply)
    adapter.kinds = frozenset({"vault", "vault_credential"})
    return adapter


def test_no_output_of_a_live_run_holds_a_secret(tmp_path, service):
    kept = tmp_path / "kept"
    code, out, err = cli(
        *("run", write_case(tmp_path, head=LOGIN), "--adapter", f"{__name__}:chatty"),
        *("--json", kept / "r.json", "--junit", kept / "j.xml", "--artifacts", kept),
        *service.flags,
    )
    assert code == 1
    files = [path for path in kept.rglob("*") if path.is_file()]
    assert "[redacted]" in {path.name for path in files}
    for text in [out, err, *map(str, files), *(path.read_text() for path in files)]:
        assert not any(part in text for part in ("pass}", "pass%", "canary", KEY[-12:-6]))
