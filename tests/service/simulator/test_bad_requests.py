"""Bad input gets an error reply, never an exception, and changes nothing."""

import io
import random
import zipfile

import pytest

from tests.support.simulator import MANIFEST, Api, Clock, damaged, multipart, seeded_bodies

SKILL_MD = ("notes/SKILL.md", MANIFEST)


@pytest.mark.parametrize(
    "body",
    [
        b'{"display_name": "a", "display_name": "b"}',
        b'{"display_name": "\\ud800"}',
        b'{"display_name": "\xff"}',
        b'{"display_name": "a", "extra": NaN}',
        b'{"display_name": "a", "extra": 1e999}',
        b'{"display_name": "a", "extra": ' + b"[" * 500 + b"]" * 500 + b"}",
        b"[" * 100_000,
    ],
    ids=lambda body: repr(body[:45]),
)
def test_unreadable_json(body):
    reply = Api(new_fields={"extra"}).raw("POST", "vaults", body)
    assert reply.status == 400
    assert b"Failed to parse request body" in reply.body


def test_a_body_over_32_mb():
    assert Api().raw("POST", "agents", bytes(32 * 1024 * 1024 + 1)).status == 413


@pytest.mark.parametrize(
    "query",
    [
        *("limit=0", "limit=x", "limit=" + "9" * 5000, "page=x", "page=page_%ff", "page=page_"),
        *("include_archived=yes", "created_at[gte]=today", "created_at[lte]=2027-01-01"),
    ],
    ids=lambda query: query[:30],
)
def test_bad_queries(query):
    assert Api().send("GET", f"agents?{query}")[0] == 400


def test_a_refusal_names_the_place():
    tools = [{"type": "agent_toolset_20260401", "configs": [{"name": "bash", "enable": True}]}]
    _, reply = Api().send("POST", "agents", {"name": "a", "model": "claude-x", "tools": tools})
    assert reply["error"]["message"] == "tools.0.configs.0.enable: Extra inputs are not permitted"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return [("skill.zip", buffer.getvalue())]


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ([SKILL_MD, ("notes/../a.md", "")], "plain relative path"),
        ([SKILL_MD, ("/a.md", "")], "plain relative path"),
        ([SKILL_MD, SKILL_MD], "twice"),
        ([SKILL_MD, ("other/a.md", "")], "one top-level folder"),
        ([("notes/deep/SKILL.md", MANIFEST)], "one top-level folder"),
        ([("SKILL.md", "---\ndescription: Text.\n---\n")], "name"),
        ([("SKILL.md", "---\nname: [\n---\n")], "not a valid YAML"),
        ([("SKILL.md", b"---\nname: \xff\n---\n")], "not a valid YAML"),
        ([("skill.zip", "not a zip")], "cannot be read"),
        (zipped([]), "one top-level folder"),
    ],
)
def test_bad_uploads(files, says):
    api = Api()
    status, reply = api.upload(files)
    assert status == 400
    assert says in reply["error"]["message"]
    assert api.service.snapshot()["skill"] == []


def test_the_size_of_a_zip_is_judged_uncompressed():
    _, reply = Api().upload(zipped([SKILL_MD, ("notes/big", bytes(30 * 1024 * 1024))]))
    assert "under 30 MB" in reply["error"]["message"]


def test_an_upload_cut_short_is_refused_wherever_it_ends():
    api, (headers, body) = Api(), multipart([SKILL_MD, ("notes/a.md", "A")])
    ends = range(len(body) - len("--\r\n"))
    assert {api.raw("POST", "skills", body[:end], headers).status for end in ends} == {400}
    assert api.raw("POST", "skills", body, headers).status == 200


@pytest.mark.parametrize("kind", ["agent", "environment", "memory_store", "vault", "deployment"])
def test_a_damaged_update_is_refused_whole_or_is_stable(kind):
    api, chance = Api(clock=Clock()), random.Random(kind)
    valid = seeded_bodies(api)[kind]
    target = f"{kind}s/" + api.ok("POST", f"{kind}s", valid)["id"]
    statuses = set()
    for _ in range(400):
        body = damaged(valid, chance)
        before = api.ok("GET", target)
        status, reply = api.send("POST", target, body)
        statuses.add(status)
        if status == 200:
            assert api.ok("POST", target, body) == reply, body
        else:
            assert api.ok("GET", target) == before, body
    assert {200, 400} <= statuses <= {200, 400, 404}


def test_half_a_surrogate_pair_in_a_skill_breaks_no_reply():
    api = Api()
    _, skill = api.upload([("SKILL.md", '---\nname: notes\ndescription: "\\ud800"\n---\n')])
    version = api.raw("GET", f"skills/{skill['id']}/versions/latest")
    assert b'"description":"\\ud800"' in version.body
