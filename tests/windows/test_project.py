"""A project from `fixgen init`, built for Windows by the commands in docs/windows.md."""

import os
import re
import sys
from pathlib import Path

import pytest

from engine.wire import ROOT, listener
from generator.toolchain import ENVIRONMENT, run
from windows.wine import BUILD

pytestmark = pytest.mark.windows


def test_a_new_project_is_cross_built_without_warnings_and_trades(tmp_path):
    example = re.search(r"^```sh\n(.*?)^```", (ROOT / "docs/windows.md").read_text(), re.M | re.S)
    install, *commands, build = example[1].replace("\\\n", "").splitlines()
    assert install.startswith("sudo apt install")  # which `make build-windows` has done
    with listener() as free:
        commands.append(f"sed -i s/9876/{free.getsockname()[1]}/ test/*.cfg")
    build += " -G Ninja -DCMAKE_BUILD_TYPE=None '-DCMAKE_CXX_FLAGS=-O1 -Wall -Wextra -Werror'"
    environment = ENVIRONMENT | {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "WINEPREFIX": str(ROOT / "build-windows-wine"),
        "WINEDEBUG": "-all",
    }
    output = run("sh", "-ec", "\n".join([*commands, build]), env=environment, cwd=tmp_path)
    assert (tmp_path / "trader/build/client.exe").read_bytes().startswith(b"MZ")
    assert "0 tests failed out of 1" in output
    assert "received NewOrderSingle: " in output
    assert "received ExecutionReport: " in output
    assert "OpenSSL 3 not found" not in output


def test_every_public_header_compiles_after_the_macros_of_windows_h(tmp_path):
    include = ROOT / "runtime/include"
    headers = [path.relative_to(include) for path in sorted(include.rglob("*.hpp"))]
    source = tmp_path / "all.cpp"
    source.write_text(
        "".join(f"#include <{name}>\n" for name in ["windows.h", *headers, "fix42/all.hpp"])
        + "static_assert(fix42::tag::ClOrdID == 11);\n"
    )
    folders = include, BUILD / "fixgen_fix42_generated"
    flags = "-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", *(f"-I{path}" for path in folders)
    assert run("x86_64-w64-mingw32-g++-posix", *flags, source) == ""
