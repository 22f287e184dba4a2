import ast

import pytest

from support import ROOT


def names_in(folder):
    return {folder} | {path.stem for path in (ROOT / folder).glob("*.py")}


@pytest.mark.parametrize(
    ("folder", "barred", "known"),
    [("tools", ["tests"], ("bench_table.py", "served")), ("src", ["tests", "tools"], ("jobs.py", "time"))],
)
def test_tools_import_no_tests_and_the_package_imports_neither(folder, barred, known):
    imports = [
        (path.name, name.partition(".")[0])
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in (
            [node.module or ""] if isinstance(node, ast.ImportFrom) else [it.name for it in node.names]
        )
    ]
    assert known in imports
    names = set().union(*map(names_in, barred))
    assert [(path, name) for path, name in imports if name in names] == []
