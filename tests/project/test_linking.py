"""Each layer links with only the layers below it, which shows calls that no include gives away."""

import re
from pathlib import Path

import pytest

from generator.toolchain import BIN, CXX, run
from project.test_layers import BELOW

LIBRARIES = BIN.parent / "runtime"


def library(layer: str) -> Path:
    # The topmost layer's library is the one that users link.
    return LIBRARIES / f"libfixgen_{'runtime' if layer == 'facade' else layer}.a"


def unresolved(layer: str, below: set[str], folder: Path) -> set[str]:
    """Our own symbols that are missing from a program made of the whole layer."""
    (folder / "main.cpp").write_text("int main() {}\n")
    whole = ["-Wl,--whole-archive", library(layer), "-Wl,--no-whole-archive"]
    lower = ["-Wl,--start-group", *map(library, below), "-Wl,--end-group"]
    output = run(CXX, "main.cpp", *whole, *lower, "-Wl,--warn-unresolved-symbols", cwd=folder)
    return set(re.findall(r"undefined reference to .((?:[\w ]+ )?fixgen::.*).", output))


@pytest.mark.parametrize("layer", BELOW)
def test_a_layer_calls_only_those_below_it(layer: str, tmp_path: Path) -> None:
    assert not unresolved(layer, BELOW[layer], tmp_path)


def test_a_call_into_a_layer_that_is_left_out_is_seen(tmp_path: Path) -> None:
    assert unresolved("store", BELOW["store"] - {"platform"}, tmp_path)
