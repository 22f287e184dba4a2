import ast

from support import ROOT


def test_no_tool_imports_from_the_tests():
    helpers = {"tests"} | {path.stem for path in (ROOT / "tests").glob("*.py")}
    imports = [
        (tool.name, name.partition(".")[0])
        for tool in (ROOT / "tools").rglob("*.py")
        for node in ast.walk(ast.parse(tool.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in (
            [node.module or ""] if isinstance(node, ast.ImportFrom) else [it.name for it in node.names]
        )
    ]
    assert ("bench_table.py", "served") in imports
    assert [(tool, name) for tool, name in imports if name in helpers] == []
