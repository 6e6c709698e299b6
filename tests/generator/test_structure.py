"""The generator's imports run one way: the command, then the tools, then the compiler."""

import ast

import pytest

from generator.builders import ROOT

PACKAGE = ROOT / "generator/fixgen"

MAY_IMPORT = {
    "_compiler": ["_paths"],
    "_tools/fix": [],
    "_tools/journal": ["_system", "_tools.fix"],
    "_tools/traffic": ["_compiler", "_system", "_tools.fix", "_tools.journal"],
    "_tools/reports": ["_tools.fix", "_tools.table", "_tools.traffic"],
    "_tools/learn": ["_compiler", "_tools.fix", "_tools.traffic"],
    "_tools/console": ["_tools.table", "admin"],
}


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path}: a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_package_imports_only_those_below_it(folder):
    allowed = tuple(f"fixgen.{name}." for name in [folder.replace("/", "."), *MAY_IMPORT[folder]])
    strays = [
        f"{path.relative_to(PACKAGE)} imports {name}"
        for path in (PACKAGE / folder).rglob("*.py")
        for name in imported_names(path)
        if name.startswith("fixgen.") and not f"{name}.".startswith(allowed)
    ]
    assert strays == []


def test_every_package_of_the_tools_has_its_place_in_that_order():
    packages = {f"_tools/{path.parent.name}" for path in PACKAGE.glob("_tools/*/__init__.py")}
    assert packages == set(MAY_IMPORT) - {"_compiler"}
