"""The solver's tuner, for one round each."""

import json
from importlib import import_module

import pytest

from eightsuits import Variant
from eightsuits.solver import weights
from support import ROOT


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return import_module


def test_the_tuner_changes_one_family_and_not_the_shipped_file(tool, tmp_path):
    shipped, out = weights.FILE.read_text(), tmp_path / "weights.json"
    tool("tune_solver").tune("spiderette", 4, width=2, seconds=1e-9, out=out, seed=1)
    before, after = json.loads(shipped), json.loads(out.read_text())
    assert [name for name in after if after[name] != before[name]] == [
        weights.family(Variant.of("spiderette"))
    ]
    assert weights.FILE.read_text() == shipped
