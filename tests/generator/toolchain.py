"""Running the compiler and other programs as a user would."""

import os
import subprocess
from pathlib import Path

from generator.builders import ROOT

BIN = Path(os.environ.get("FIXGEN_BIN", ROOT / "build/bin")).resolve()
CXX = os.environ.get("CXX", "g++")
CODEC = BIN.parent / "runtime/libfixgen_codec.a"
ENVIRONMENT = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
SYSTEM_HEADERS = "#include <sys/param.h>\n#include <termios.h>\n#include <cmath>\n"


def run(*command, status=0, env=ENVIRONMENT, cwd=None):
    """What the command printed on both streams."""
    done = subprocess.run(
        list(map(str, command)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        timeout=1200,
        check=False,
        env=env,
        cwd=cwd,
    )
    assert done.returncode == status, done.stdout[-6000:]
    return done.stdout


def cxx(folder, *arguments):
    """Runs the compiler on code that was generated in `folder`."""
    flags = ("-std=c++20", "-Wall", "-Wextra", "-Werror", "-I", ROOT / "runtime/include")
    return run(CXX, *flags, "-I", folder, *arguments, cwd=folder)


def unit(folder, *namespaces):
    """A source file with all the code of these dictionaries, after headers full of macros."""
    files = [f"{namespace}/all.hpp" for namespace in namespaces]
    files += [p.relative_to(folder) for n in namespaces for p in (folder / n).rglob("*.cpp")]
    path = folder / f"{namespaces[0]}_unit.cpp"
    path.write_text(SYSTEM_HEADERS + "".join(f"#include <{file}>\n" for file in files))
    return path
