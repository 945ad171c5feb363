#!/usr/bin/env python3
"""Locks and installs conda-forge packages. It needs nothing but Python 3 with its `venv` module.

    conda TOOLING channel               print the channel's address
    conda TOOLING lock SPEC...          print a lock for this platform
    conda TOOLING install LOCK PREFIX   install exactly the files of a lock

TOOLING is a folder for py-rattler, which is put there on first use. A lock holds no host, so the
address is CONFORMANCE_CONDA_CHANNEL, or else the one that py-rattler knows.
"""

import asyncio
import fcntl
import hashlib
import os
import subprocess
import sys
import tempfile
import urllib.request
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

REQUIREMENTS = Path(__file__).resolve().parents[2] / "requirements" / "conda-tooling.txt"
HEADER = "# conda lock, version 1"
# The oldest system that a lock has to work on, whatever machine it is made on.
OLDEST_SYSTEM = {"__unix": "0", "__linux": "4.18", "__glibc": "2.28"}


def enter_tooling(folder: Path) -> None:
    """Run this script again with the tooling's Python, unless this is it."""
    if Path(sys.prefix) == folder:
        return
    folder.parent.mkdir(parents=True, exist_ok=True)
    python, stamp = folder / "bin" / "python", folder / "requirements.txt"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (
            python.exists() and stamp.exists() and stamp.read_text() == REQUIREMENTS.read_text()
        ):
            venv.create(folder, clear=True, with_pip=True, symlinks=True)
            pip = [str(python), "-I", "-m", "pip", "--quiet", "--disable-pip-version-check"]
            wanted = ["--require-hashes", "--only-binary=:all:", f"--requirement={REQUIREMENTS}"]
            subprocess.run([*pip, "install", *wanted], check=True, stdout=sys.stderr)
            stamp.write_text(REQUIREMENTS.read_text())
    os.execv(python, [str(python), "-I", __file__, *sys.argv[1:]])


def channel() -> str:
    from rattler import Channel

    return (os.getenv("CONFORMANCE_CONDA_CHANNEL") or Channel("conda-forge").base_url).rstrip("/")


async def lock(*specs: str) -> str:
    import rattler

    system = rattler.VirtualPackage.detect()
    if sys.platform == "linux":
        build = rattler.BuildString("0")
        system = [
            rattler.GenericVirtualPackage(
                rattler.PackageName(name), rattler.Version(version), build
            )
            for name, version in OLDEST_SYSTEM.items()
        ]
    records = await rattler.solve([channel()], specs, virtual_packages=system)
    records.sort(key=lambda record: record.file_name)
    lines = [f"{record.sha256.hex()}  {record.subdir}/{record.file_name}" for record in records]
    return "\n".join([f"{HEADER}: {' '.join(specs)}", *lines])


def download(line: str, folder: Path) -> Path:
    wanted, name = line.split()
    try:
        with urllib.request.urlopen(f"{channel()}/{name}", timeout=120) as reply:
            content = reply.read()
    except OSError as error:
        sys.exit(f"cannot download {name}: {error}; CONFORMANCE_CONDA_CHANNEL names a mirror")
    found = hashlib.sha256(content).hexdigest()
    if found != wanted:
        sys.exit(f"{name} has the sha256 {found}, but the lock says {wanted}")
    path = folder / Path(name).name
    path.write_bytes(content)
    return path


async def install(lock_file: str, prefix: str) -> None:
    import rattler

    header, *lines = Path(lock_file).read_text("utf-8-sig").strip().split("\n")
    if not header.startswith(f"{HEADER}:"):
        sys.exit(f"{lock_file} does not begin with `{HEADER}:`")
    with tempfile.TemporaryDirectory(dir=Path(prefix).parent) as scratch:
        with ThreadPoolExecutor(8) as pool:
            files = list(pool.map(lambda line: download(line, Path(scratch)), lines))
        records = [await rattler.RepoDataRecord.from_package_archive(file) for file in files]
        await rattler.install(
            records,
            prefix,
            cache_dir=Path(scratch, "unpacked"),
            execute_link_scripts=True,
            show_progress=False,
        )


def main(tooling: str, command: str, *arguments: str) -> None:
    enter_tooling(Path(tooling).resolve())
    if command == "channel":
        print(channel())
    elif command == "lock":
        print(asyncio.run(lock(*arguments)))
    else:
        asyncio.run(install(*arguments))


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[2] not in ("channel", "lock", "install"):
        sys.exit(__doc__)
    main(*sys.argv[1:])
