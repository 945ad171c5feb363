"""What a skill's upload must look like."""

import io
import zipfile

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.checks.skills import folder, manifest, parts
from conformance._service.contract.comparing import has
from conformance._service.contract.probe import OLD_SKILLS, Probe

topic = Topic("skills")


@topic.behaviour
def layout(api: Probe) -> None:
    """GA takes `SKILL.md` at the root. The old shape needs one top folder, named as the skill."""
    name = api.name()
    at_root, elsewhere = (parts({f"{top}SKILL.md": manifest(name)}) for top in ("", "other/"))
    says = "SKILL.md file must be exactly in the top-level folder."
    api.refused(400, "POST", "skills", says=says, files=at_root, headers=OLD_SKILLS)
    api.refused(400, "POST", "skills", says="must match", files=elsewhere, headers=OLD_SKILLS)
    has(api.ok("POST", "skills", files=at_root), display_name=name)


@topic.behaviour
def any_folder_name(api: Probe) -> None:
    """GA does not compare the folder's name with the skill's."""
    name = api.name()
    files = parts({"other/SKILL.md": manifest(name)})
    has(api.ok("POST", "skills", files=files), display_name=name)


@topic.behaviour
def odd_paths(api: Probe) -> None:
    """A file that is sent twice is a 400, and so is a path with an empty segment or a backslash."""
    files = folder(api.name(), {"a.md": "A"})
    api.refused(400, "POST", "skills", files=[*files, files[-1]])
    for where in ("ref//a.md", "ref\\a.md"):
        api.refused(400, "POST", "skills", files=folder(api.name(), {where: "A"}))


@topic.behaviour
def upload_forms(api: Probe) -> None:
    """Parts are named `files[]`. One zip works too, and a missing `name` is the folder's."""
    misnamed = [("files", file) for _, file in folder(api.name())]
    api.refused(400, "POST", "skills", says="files[]: Field required", files=misnamed)
    name, buffer = api.name(), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(f"{name}/SKILL.md", "---\ndescription: Checks a contract.\n---\nText.\n")
    zipped = [("files[]", ("skill.zip", buffer.getvalue()))]
    has(api.ok("POST", "skills", files=zipped), display_name=name)


@topic.behaviour
def unknown_part(api: Probe) -> None:
    """A form part that is neither a file nor a label is a 400."""
    api.refused(400, "POST", "skills", files=folder(api.name()), data={"colour": "red"})


@topic.behaviour
def frontmatter(api: Probe) -> None:
    """`SKILL.md` is spelled so, and opens with exact fences (no BOM, lone CR or trailing space), a
    lower-case name without reserved words, and a description of up to 1,024 characters without
    XML."""
    name = api.name()
    good = manifest(name)
    bad_fences = ["\ufeff" + good, good.replace("\n", "\r"), good.replace("---", "--- ")]
    bad_names = [manifest(name + suffix) for suffix in ("-X", "-claude", "-" + "x" * 64)]
    bad_descriptions = [manifest(name, text) for text in ("x" * 1025, "Uses <b>tags</b>.")]
    for text in (*bad_fences, *bad_names, *bad_descriptions):
        api.refused(400, "POST", "skills", files=parts({f"{name}/SKILL.md": text}))
    api.refused(400, "POST", "skills", files=parts({f"{name}/skill.md": good}))


@topic.behaviour
def line_ends(api: Probe) -> None:
    """The fences may end in CRLF, and may follow blank lines."""
    for lead, end in (("", "\r\n"), ("\n\n", "\n"), ("\r\n", "\r\n")):
        name = api.name()
        files = parts({f"{name}/SKILL.md": lead + manifest(name).replace("\n", end)})
        has(api.ok("POST", "skills", files=files), display_name=name)


@topic.behaviour
def description_is_required(api: Probe) -> None:
    """In the GA shape, a missing or empty `description` is a 400."""
    name = api.name()
    for text in (f"---\nname: {name}\n---\nText.\n", manifest(name, "")):
        api.refused(400, "POST", "skills", files=parts({f"{name}/SKILL.md": text}))


@topic.behaviour
def description_in_the_old_shape(api: Probe) -> None:
    """The old shape takes a `SKILL.md` without a `description`. A provider's live tests rely on
    that, although the documentation calls it required."""
    name = api.name()
    files = parts({f"{name}/SKILL.md": f"---\nname: {name}\n---\nText.\n"})
    has(api.ok("POST", "skills", files=files, headers=OLD_SKILLS), display_title=name)


@topic.behaviour
def request_size(api: Probe) -> None:
    """An upload of more than 30 MB is a 413 `request_too_large`. This was seen in the old shape."""
    files = folder(api.name(), {"large.txt": "x" * 32_500_000})
    error = api.refused(413, "POST", "skills", files=files, headers=OLD_SKILLS)
    has(error, type="request_too_large")
