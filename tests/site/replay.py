"""Runs under Pyodide: replay.py PACKS CALLS RESULTS makes the recorded calls with the site's own kernels."""

import gzip
import importlib
import io
import json
import pickle
import sys
from pathlib import Path

packs, calls, results = map(Path, sys.argv[1:])
for pack in packs.glob("*.pack"):
    content = io.BytesIO(gzip.decompress(pack.read_bytes()))
    for name, size in json.loads(content.readline()):
        Path("/packages", name).parent.mkdir(parents=True, exist_ok=True)
        Path("/packages", name).write_bytes(content.read(size))
sys.path.insert(0, "/packages")

outcomes = []
for module, name, arguments in pickle.loads(calls.read_bytes()):
    outcomes.append((getattr(importlib.import_module(module), name)(*arguments), arguments))
results.write_bytes(pickle.dumps(outcomes))
