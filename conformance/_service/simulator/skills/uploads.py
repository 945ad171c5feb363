"""Turns the multipart body of a skill upload into a checked set of files."""

import io
import re
import zipfile
import zlib
from typing import NamedTuple

import yaml
from python_multipart import MultipartParser
from python_multipart.multipart import parse_options_header

from conformance._base.http import Request
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import Place, Text

_MAX_BYTES = 30 * 1024 * 1024
_FRONTMATTER = re.compile(rb"(?:[ \t]*\r?\n)*---\r?\n(.*?)^---\r?\n", re.DOTALL | re.MULTILINE)


class Upload(NamedTuple):
    name: str
    description: str
    folder: str | None
    """The top folder, unless SKILL.md sat at the root."""
    files: dict[str, bytes]
    """The content of each file, by its path from the skill's root."""
    texts: dict[str, str]
    """The form's other parts."""


class _Part(NamedTuple):
    name: str
    filename: str | None
    content: bytes


def read_upload(request: Request, *, old: bool) -> Upload:
    """Read an upload by the rules of the old shape, or by those of GA."""
    if len(request.body) > _MAX_BYTES:
        raise Refusal("skills/request-size", "A request for a skill may hold 30 MB.", 413)
    try:
        parts = _read_parts(request)
        texts = {part.name: part.content.decode() for part in parts if part.filename is None}
    except ValueError as error:
        raise Refusal(
            "skills/upload-forms", f"Failed to parse the multipart body: {error}"
        ) from None
    files = [(p.filename, p.content) for p in parts if p.name == "files[]" and p.filename]
    if not files:
        raise Refusal("skills/upload-forms", "files[]: Field required")
    if stray := [part.name for part in parts if part.filename and part.name != "files[]"]:
        raise Refusal("skills/unknown-part", f"{stray[0]}: Extra inputs are not permitted")
    if len(files) == 1 and files[0][0].endswith(".zip"):
        files = _unzip(files[0][1])
    _check_size(sum(len(content) for _, content in files))
    folder, by_path = _find_root(files)
    if old and folder is None:
        raise Refusal("skills/layout", "SKILL.md file must be exactly in the top-level folder.")
    name, description = _read_frontmatter(by_path["SKILL.md"], folder)
    if old and folder != name:
        message = f"The folder name '{folder}' must match the skill name '{name}' in SKILL.md."
        raise Refusal("skills/layout", message)
    if not (old or description):
        message = "SKILL.md frontmatter.description: Field required"
        raise Refusal("skills/description-is-required", message)
    if folder not in (None, name):
        note("skills/any-folder-name")
    if not description:
        note("skills/description-in-the-old-shape")
    return Upload(name, description, folder, by_path, texts)


def _read_parts(request: Request) -> list[_Part]:
    """Read the parts with the library's callbacks, since its form parser spools to disk."""
    media_type, options = parse_options_header(request.headers.get("content-type"))
    if media_type != b"multipart/form-data" or not options.get(b"boundary"):
        raise ValueError("the content type is not multipart/form-data with a boundary")
    parts: list[_Part] = []
    field, value, content = bytearray(), bytearray(), bytearray()
    disposition: dict[bytes, bytes] = {}
    ended: list[bool] = []

    def end_header() -> None:
        if field.lower() == b"content-disposition":
            disposition.update(parse_options_header(bytes(value))[1])
        field.clear()
        value.clear()

    def end_part() -> None:
        filename = disposition[b"filename"].decode() if b"filename" in disposition else None
        parts.append(_Part(disposition.get(b"name", b"").decode(), filename, bytes(content)))
        disposition.clear()
        content.clear()

    MultipartParser(
        options[b"boundary"],
        {
            "on_header_field": lambda data, start, end: field.extend(data[start:end]),
            "on_header_value": lambda data, start, end: value.extend(data[start:end]),
            "on_header_end": end_header,
            "on_part_data": lambda data, start, end: content.extend(data[start:end]),
            "on_part_end": end_part,
            "on_end": lambda: ended.append(True),
        },
    ).write(request.body)
    if not ended:
        raise ValueError("the closing boundary is missing")
    return parts


def _check_size(size: int) -> None:
    if size >= _MAX_BYTES:
        raise Refusal("limits/skill-size", "The upload must stay under 30 MB, uncompressed.")


def _unzip(content: bytes) -> list[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            _check_size(sum(entry.file_size for entry in entries))
            return [(entry.filename, archive.read(entry)) for entry in entries]
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Refusal("skills/upload-forms", f"The zip file cannot be read: {error}") from None


def _find_root(files: list[tuple[str, bytes]]) -> tuple[str | None, dict[str, bytes]]:
    by_path: dict[str, bytes] = {}
    for path, content in files:
        if "\\" in path or {"", ".", ".."}.intersection(path.split("/")):
            message = f"The file path {path!r} is not a plain relative path."
            raise Refusal("skills/odd-paths", message)
        if path in by_path:
            raise Refusal("skills/odd-paths", f"The file {path!r} is uploaded twice.")
        by_path[path] = content
    if "SKILL.md" in by_path:
        return None, by_path
    folder = next(iter(by_path), "").partition("/")[0]
    if f"{folder}/SKILL.md" not in by_path or any(not p.startswith(f"{folder}/") for p in by_path):
        message = "The files must share one top-level folder that holds a SKILL.md."
        raise Refusal("skills/layout", message)
    return folder, {path.removeprefix(f"{folder}/"): content for path, content in by_path.items()}


def _read_frontmatter(content: bytes, folder: str | None) -> tuple[str, str]:
    fenced = _FRONTMATTER.match(content)
    if not fenced:
        raise Refusal("skills/frontmatter", "SKILL.md must start with YAML frontmatter (---).")
    try:
        # The base loader keeps every scalar as text, so a skill may be named 2048.
        keys = yaml.load(fenced[1], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        keys = None
    if not isinstance(keys, dict):
        message = "The frontmatter of SKILL.md is not a valid YAML mapping."
        raise Refusal("skills/frontmatter", message)
    name, description = keys.get("name", folder), keys.get("description", "")
    place = Place(frozenset(), "SKILL.md frontmatter", "skills/frontmatter")
    Text(1, 64, "[a-z0-9-]+").check(name, place.at("name"))
    Text(0, 1024).check(description, place.at("description"))
    if re.search("anthropic|claude", str(name)):
        raise place.at("name").refuse("must not contain the reserved words anthropic or claude")
    if re.search("</?[A-Za-z][^<>]*>", str(description)):
        raise place.at("description").refuse("must not contain XML tags")
    return str(name), str(description)
