"""`run` takes as many cases at once as it has cores."""

import os
import threading

import pytest

from conformance import read_results
from conformance._base import cores
from conformance_adapters.reference import ReferenceAdapter
from tests.support.cases import write_case
from tests.support.cli import cli

MEETING = threading.Barrier(3)


class Meeting(ReferenceAdapter):
    def start(self, context):
        MEETING.wait(timeout=30)
        return super().start(context)


def test_the_default_is_the_usable_cores_and_results_keep_their_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 5, 7})
    monkeypatch.setattr(cores, "CGROUP", tmp_path)
    for name, steps in {"a": "- {}\n" * 4, "b": "- {}", "c": "- {}\n" * 2}.items():
        write_case(tmp_path, steps, name=f"suite/{name}.yaml")
    assert cli("run", "suite", f"--adapter={__name__}:Meeting", "--json=r.json").code == 0
    assert [each.case for each in read_results("r.json")] == ["suite/a", "suite/b", "suite/c"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "max 100000"}, 8),
        ({"cpu.max": "1600000 100000"}, 8),
        ({"cpu/cpu.cfs_quota_us": "50000", "cpu/cpu.cfs_period_us": "100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
    ],
)
def test_a_containers_quota_counts(tmp_path, monkeypatch, files, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)))
    monkeypatch.setattr(cores, "CGROUP", tmp_path)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(f"{text}\n")
    assert cores.usable_cores() == expected
