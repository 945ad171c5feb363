"""Credentials, selectors of bodies, and skills whose files are bytes or come from a folder."""

import json

import pytest

from conformance import Adapter, Verdict, load
from conformance_adapters.reference.api import Api
from conformance_adapters.reference.session import ReferenceSession
from tests.support.cases import SKILL
from tests.support.reconcile import CREDENTIAL, VAULT, outcome, points, problems, with_session
from tests.support.scripted import Scripted

ROTATE = """
    - expect:
        remote: {login: {auth.token: {$unset: true}}}
        requests: [{action: create, kind: vault_credential, body: {auth.token: one}, count: 1}]
    - change: {login: {body: {auth: {token: two}}}}
      expect:
        plan: {login: {update: [auth]}}
        requests: [{resource: login, body: {auth.token: two}, count: 1}]
    - change: {login: {body: {display_name: Login}}}
      expect:
        requests: [{body: {auth.token: {$match: .}}, count: 0}]
"""


def with_api(api_class):
    return with_session(type("Altered", (ReferenceSession,), {"api_class": api_class}))


def test_a_secret_arrives_is_rotated_and_is_not_sent_for_nothing(tmp_path):
    assert points(outcome(tmp_path, VAULT + CREDENTIAL, ROTATE)) == []


def test_a_mask_in_place_of_a_secret_fails_and_is_shown(tmp_path):
    class SendsMask(Api):
        def update(self, kind, object_id, body):
            return super().update(
                kind, object_id, json.loads(json.dumps(body).replace("two", "***"))
            )

    result = outcome(tmp_path, VAULT + CREDENTIAL, ROTATE, with_api(SendsMask))
    assert points(result) == [(2, "requests")]
    assert 'auth.token is "***"' in result.failures[0].detail


def test_credentials_of_every_type_converge(tmp_path):
    resources = """\
  oauth:
    kind: vault_credential
    body:
      vault_id: {$ref: safe}
      auth:
        type: mcp_oauth
        mcp_server_url: https://b.example.com/
        access_token: a
        expires_at: 2099-01-01T02:00:00+02:00
        refresh:
          client_id: me
          refresh_token: b
          scope: read
          token_endpoint: https://b.example.com/token
          token_endpoint_auth: {type: client_secret_post, client_secret: c}
  variable:
    kind: vault_credential
    body:
      vault_id: {$ref: safe}
      auth:
        type: environment_variable
        secret_name: KEY
        secret_value: d
        networking: {type: unrestricted}
        injection_location: {header: true}
"""
    steps = """
        - {}
        - change:
            oauth: {body: {auth: {expires_at: null, refresh: {scope: null, refresh_token: e}}}}
            variable: {body: {auth: {injection_location: null}}}
          expect:
            remote:
              oauth: {auth.expires_at: {$unset: true}, auth.refresh.scope: {$unset: true}}
              variable: {auth.injection_location.body: true}
            requests:
              - {body: {auth.refresh.refresh_token: e, auth.access_token: {$unset: true}}, count: 1}
        - remote: {variable: {patch: {metadata: {a: b}}}}
          flags: [force]
          expect: {plan: {variable: {update: [metadata]}}}
        - remote: {safe: purge}
          flags: [force]
          expect: {plan: {safe: replace, oauth: replace, variable: replace}}
        - change: {variable: {body: {auth: {secret_name: OTHER}}}}
          expect: {error: auth.secret_name cannot be changed}
    """
    assert points(outcome(tmp_path, VAULT + resources, steps)) == []


@pytest.mark.parametrize(
    "fault", ["{fault: lag, reads: 2, request: %s}", "{fault: drop, commit: true, request: %s}"]
)
def test_faults_reach_a_credential(tmp_path, fault):
    steps = f"""
        - faults: [{fault % "{kind: vault_credential, action: create}"}]
        - change: {{login: {{body: {{auth: {{token: two}}}}}}}}
          faults: [{fault % "{body: {auth.token: two}}"}]
    """
    assert points(outcome(tmp_path, VAULT + CREDENTIAL, steps)) == []


def test_a_leaked_credential_is_named(tmp_path):
    result = outcome(tmp_path, VAULT + CREDENTIAL, "- {}", Scripted(destroy=lambda _: None))
    assert [failure.resource for failure in result.failures] == ["login", "safe"]


@pytest.mark.parametrize(
    ("kinds", "verdict"), [(Adapter.kinds, Verdict.PASSED), ({"vault"}, Verdict.UNSUPPORTED)]
)
def test_an_adapter_manages_every_kind_unless_it_lists_some(tmp_path, kinds, verdict):
    adapter = with_session(ReferenceSession, kinds=kinds)
    assert outcome(tmp_path, VAULT + CREDENTIAL, "- {}", adapter).verdict is verdict


class DecodesAsText(Api):
    def parts(self, skill):
        parts = super().parts(skill)
        return [
            (key, (path, data.decode(errors="replace").encode())) for key, (path, data) in parts
        ]


def test_bytes_are_compared_byte_for_byte(tmp_path):
    skill = SKILL.replace('ref/terms.md: Say "sign in".', "icon.ico: {base64: /wCA}")
    steps = "- expect: {files: {style: {SKILL.md: {$set: true}, icon.ico: %s}}}"
    for expected in ("{base64: /wCA}", "{$len: 3}"):
        assert points(outcome(tmp_path, skill, steps % expected)) == []
    result = outcome(tmp_path, skill, steps % "{base64: /wCA}", with_api(DecodesAsText))
    assert points(result) == [(1, "files")]


FROM_FOLDER = "  style: {kind: skill, files_from: style.files, files: {extra.md: More.}}\n"


@pytest.fixture
def folder(tmp_path):
    files = {
        "SKILL.md": b"---\r\nname: cf-{run}-style\r\ndescription: Style.\r\n---\r\n",
        "fonts/big.ttf": bytes(range(256)) * 5000,
        "script.py": b'print(f"{run}")\n',
        "agents/not-a-case.yaml": b"a: b\n",
        ".DS_Store": b"\0",
    }
    for path, content in files.items():
        (tmp_path / "style.files" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "style.files" / path).write_bytes(content)
    return tmp_path / "style.files"


def test_a_folder_reaches_the_service_byte_for_byte(tmp_path, folder):
    result = outcome(tmp_path, FROM_FOLDER, "- {}", observe=True)
    assert points(result) == []
    files = result.observations[0]["server"]["style"]["files"]
    assert sorted(files) == [
        "SKILL.md",
        "agents/not-a-case.yaml",
        "extra.md",
        "fonts/big.ttf",
        "script.py",
    ]
    assert load(tmp_path)[0].steps[0].desired["style"].files["script.py"] == b'print(f"{run}")\n'
    result = outcome(tmp_path, FROM_FOLDER, "- {}", with_api(DecodesAsText))
    assert [failure.message for failure in result.failures] == ["the file fonts/big.ttf of style"]


def test_a_folder_counts_in_the_digest_and_holds_no_case(tmp_path, folder):
    problems(tmp_path, FROM_FOLDER, "- {}")
    (before,) = load(tmp_path)
    digest = before.digest
    (folder / "script.py").write_text("pass\n")
    assert load(tmp_path)[0].digest != digest


def test_a_folder_past_the_limit_is_refused(tmp_path, folder):
    with (folder / "huge.bin").open("wb") as file:
        file.truncate(31 << 20)
    loads, text = problems(tmp_path, FROM_FOLDER, "- {}")
    assert not loads
    assert "over the limit of 30 MiB" in text


@pytest.mark.parametrize(
    ("name", "loads", "message"), [("{run}.txt", False, "placeholder"), ('a "b".txt', True, "%22")]
)
def test_a_file_name_that_may_not_arrive_is_named(tmp_path, folder, name, loads, message):
    (folder / name).write_text("Text.")
    loaded, text = problems(tmp_path, FROM_FOLDER, "- {}")
    assert loaded == loads
    assert message in text
