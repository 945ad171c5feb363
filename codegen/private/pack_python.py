"""Packs the running conda Python, and a folder of packages, into as few files as will run.

A sandbox pays for each input file on each action, so all Python code goes into the one zip that
the interpreter looks for by itself. The output holds no path or time of this machine.

Usage: pack_python.py PACKAGES OUT (zip | loose)
"""

import importlib.util
import marshal
import shutil
import sys
import sysconfig
import warnings
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

_UNUSED_STDLIB = (
    *("site-packages", "lib-dynload", "config-*", "test", "*.orig", "__phello__"),
    *("curses", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "tkinter", "turtle*", "venv"),
    *("dbm", "sqlite3"),
)
_UNUSED_EXTENSIONS = (
    *("_test*", "_xx*", "xx*", "*_test", "_codecs_*", "_multibytecodec", "_curses*", "_tkinter"),
    *("_crypt", "_lsprof", "_sqlite3", "_uuid", "audioop", "nis", "ossaudiodev", "readline"),
    *("spwd", "syslog"),
)
_LIBRARIES = (
    *("libbz2.so.1.0", "libcrypto.so.3", "libexpat.so.1", "libffi.so.8", "liblzma.so.5"),
    *("libssl.so.3", "libz.so.1"),
)
# Native code cannot be loaded from a zip. This stands in for it there, and loads it from outside.
_NATIVE_STUB = """
import importlib.util, os, sys
path = os.path.join(os.path.dirname(__spec__.loader.archive), "native", {path!r})
spec = importlib.util.spec_from_file_location(__name__, path)
del sys.modules[__name__]
sys.modules[__name__] = module = importlib.util.module_from_spec(spec)
spec.loader.exec_module(module)
"""
_METADATA = ("METADATA", "entry_points.txt")
_UNCHECKED_HASH = b"\x01\0\0\0"


def main(packages: Path, out: Path, layout: str) -> None:
    stdlib = Path(sysconfig.get_path("stdlib"))
    _copy(Path(sys.executable), out / "bin" / "python")
    for name in _LIBRARIES:
        _copy(stdlib.parent / name, out / "lib" / name)
    for path in (stdlib / "lib-dynload").iterdir():
        if not _matches(path.name.partition(".")[0], _UNUSED_EXTENSIONS):
            _copy(path, out / "lib" / stdlib.name / "lib-dynload" / path.name)

    files = list(_files(stdlib, _UNUSED_STDLIB))
    if layout == "zip":
        files += _files(packages, ("bin",))
    else:
        _copy_compiled(packages, out / "lib" / stdlib.name / "site-packages")

    entries = {}
    for path, name in files:
        if path.suffix == ".py":
            entries[name + "c"] = _bytecode(path.read_bytes(), name)
        elif ".so" in path.suffixes:
            _copy(path, out / "lib" / "native" / name)
            module = str(Path(name).with_name(path.name.partition(".")[0] + ".py"))
            entries[module + "c"] = _bytecode(_NATIVE_STUB.format(path=name).encode(), module)
        elif not path.parent.name.endswith(".dist-info") or path.name in _METADATA:
            entries[name] = path.read_bytes()
    # Without an entry of its own, a folder cannot be a namespace package.
    entries |= {f"{folder}/": b"" for name in entries for folder in Path(name).parents[:-1]}
    with zipfile.ZipFile(out / "lib" / f"{stdlib.name.replace('.', '')}.zip", "w") as archive:
        for name in sorted(entries):
            archive.writestr(zipfile.ZipInfo(name), entries[name])


def _copy_compiled(packages: Path, target: Path) -> None:
    for path, name in _files(packages, ("bin",)):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".py":
            (target / f"{name}c").write_bytes(_bytecode(path.read_bytes(), name))
        else:
            shutil.copy(path, target / name)


def _files(root: Path, unused: tuple[str, ...]) -> Iterator[tuple[Path, str]]:
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root)
        junk = {"__pycache__", "tests"} & set(name.parts) or _matches(name.parts[0], unused)
        if path.is_file() and not junk:
            yield path, str(name)


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def _bytecode(source: bytes, name: str) -> bytes:
    with warnings.catch_warnings(action="ignore"):
        code = compile(source, name, "exec", dont_inherit=True)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
