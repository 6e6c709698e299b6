"""Each way to get fixgen, from outside the checkout and in a path with a space."""

import os
import shutil
import socket
import sys

import pytest

from fixgen._compiler.types import KINDS
from generator.builders import (
    HEADER,
    ROOT,
    SHARED,
    component,
    define,
    group,
    message,
    quickfix,
    use,
)
from generator.toolchain import CXX, ENVIRONMENT, run

pytestmark = pytest.mark.slow

UNOPTIMISED = ("-GNinja", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
NO_OPTIONAL_LIBRARIES = [
    f"-DFIXGEN_WITH_{name}=OFF" for name in ("NUMA", "OPENSSL", "CCTZ", "POSTGRES")
]

TYPES = list({kind: name for name, kind in KINDS.items()}.values())
EVERY_TYPE = use(" ".join(f"My{name}!" for name in TYPES))
# It requires something of everything: in the header, in a Logon, in groups and in components.
DEMANDING = quickfix(
    use("ClOrdID! @Instrument Flags! MyXMLDataLen")
    + EVERY_TYPE
    + group("NoPartyIDs!", use("PartyID") + group("NoPartySubIDs!", use("PartySubID"))),
    header=HEADER + use("Desk!"),
    components=component("Instrument", use("Symbol Text!")),
    messages=message("Report", "8", use("ClOrdID! Symbol! Flags! MyXMLDataLen") + EVERY_TYPE)
    + message("Logon", "A", use("EncryptMethod! HeartBtInt! Password! Route!"))
    + message("Logout", "5", use("Text")),
    fields=define(" ".join(f"{6000 + i}:My{name}:{name}" for i, name in enumerate(TYPES)))
    + define("98:EncryptMethod:INT 108:HeartBtInt:INT 554:Password:STRING 5001:Desk:STRING")
    + define("5002:Route:INT:7=FAST 5003:Flags:MULTIPLECHARVALUE:A=ALL 5004:MyXMLDataLen:LENGTH"),
    root='major="2" minor="17"',
)


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "my files"
    folder.mkdir()
    return folder


@pytest.fixture
def quick_build(tmp_path):
    """CMake options. Precompiling the standard headers saves much of the runtime's build."""
    names = "algorithm chrono filesystem functional iostream map memory mutex thread vector"
    header = tmp_path / "standard.hpp"
    header.write_text("".join(f"#include <{name}>\n" for name in names.split()))
    run(CXX, "-std=gnu++20", "-x", "c++-header", header)
    return (
        *UNOPTIMISED,
        *NO_OPTIONAL_LIBRARIES,
        f"-DCMAKE_CXX_FLAGS=-std=gnu++20 -include {header}",
    )


def trade(fixgen, project, dictionary, role, options):
    """Writes a project and runs its CI script, keeping the runtime that an earlier one built."""
    run(fixgen, "init", project / "new", "--dictionary", dictionary, "--role", role)
    shutil.copytree(project / "new", project, dirs_exist_ok=True)
    shutil.rmtree(project / "new")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    for settings in project.rglob("*.cfg"):
        settings.write_text(settings.read_text().replace("9876", port))
    # The wheel's own fixgen is found although it is not on PATH.
    environment = ENVIRONMENT | {"PATH": os.defpath}
    output = run(project / "ci.sh", *options, env=environment)
    assert "0 tests failed out of 1" in output
    return output


def test_the_wheel_gives_a_client_and_a_server_that_trade(home, quick_build):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", home, ROOT)
    run(sys.executable, "-m", "venv", home / "venv")
    run(home / "venv/bin/python", "-m", "pip", "install", *home.glob("*.whl"))
    fixgen, project = home / "venv/bin/fixgen", home / "project"
    assert run(fixgen, "--include-dir").startswith(str(home))

    (home / "demanding.xml").write_text(DEMANDING)
    output = trade(fixgen, project, home / "demanding.xml", "client", quick_build)
    assert "received Order: " in output
    assert "received Report: " in output
    commands = (project / "build/compile_commands.json").read_text()
    assert not [word for word in ("-Werror", "-march", "doctest", str(ROOT)) if word in commands]

    settings = (project / "settings.cfg").read_text()
    for line, library in [
        ("SocketUseSSL=Y", "OpenSSL"),
        ("NumaNode=0", "libnuma"),
        ("PostgresUrl=postgresql://127.0.0.1:1/none", "libpq"),
        ("TimeZone=Asia/Tokyo", "cctz"),
    ]:
        (project / "settings.cfg").write_text(settings.replace("[DEFAULT]", f"[DEFAULT]\n{line}"))
        assert library in run(project / "build/client", "settings.cfg", status=1, cwd=project)

    venue = SHARED / "venues/tt-fix44.xml"
    output = trade(fixgen, project, venue if venue.exists() else "FIX42", "server", quick_build)
    assert "received ExecutionReport: " in output
    assert "|14=10|" in output


def consumer(home, getting_fixgen):
    """The command that configures a library which holds an Order's MsgType."""
    (home / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.20)\nproject(user CXX)\n{getting_fixgen}\n"
        'fixgen_add_dictionary(venue DICTIONARY "my venue.xml" NAMESPACE venue OVERLAY my.toml)\n'
        "add_library(user STATIC user.cpp)\ntarget_link_libraries(user PRIVATE venue)\n"
    )
    (home / "my venue.xml").write_text(quickfix().replace('"D"', '"UFIRST"'))
    (home / "my.toml").write_text("")
    (home / "user.cpp").write_text(
        "#include <venue/Order.hpp>\nconst char* type = venue::Order::msg_type.data();\n"
    )
    # Static libraries link nothing, so the codec is not built once more.
    options = (*UNOPTIMISED, "-DCMAKE_OPTIMIZE_DEPENDENCIES=ON")
    return ("cmake", "-S", home, "-B", home / "build", *options)


def built(home):
    run("cmake", "--build", home / "build", "--target", "user")
    return (home / "build/libuser.a").read_bytes()


def test_as_a_subdirectory_it_needs_no_fmt_and_follows_changes_to_the_xml(home):
    configure = consumer(home, f'add_subdirectory("{ROOT}" fixgen)')
    assert "apt install libfmt-dev" in run(*configure, "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON")
    assert b"UFIRST" in built(home)
    assert "no work to do" in run("cmake", "--build", home / "build")
    (home / "my venue.xml").write_text(quickfix().replace('"D"', '"USECOND"'))
    assert b"USECOND" in built(home)
    (home / "my.toml").write_text('[message.Order]\nmsg_type = "UTHIRD"')
    assert b"UTHIRD" in built(home)


def test_an_installed_copy_can_be_moved_found_and_fetched(home):
    run("cmake", "-S", ROOT, "-B", home / "fixgen build", "-GNinja")
    run("cmake", "--install", home / "fixgen build", "--prefix", home / "first")
    prefix = (home / "first").rename(home / "moved prefix")
    too_new = consumer(home, "find_package(fixgen 1.99 REQUIRED)")
    assert "1.99" in run(*too_new, f"-DCMAKE_PREFIX_PATH={prefix}", status=1)
    run(*consumer(home, "find_package(fixgen 1.0 REQUIRED)"), f"-DCMAKE_PREFIX_PATH={prefix}")
    assert b"UFIRST" in built(home)

    configure = consumer(home, "find_package(fixgen REQUIRED COMPONENTS runtime)")
    refusal = run(*configure, "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON", status=1)
    assert "apt install libfmt-dev" in " ".join(refusal.split())

    shutil.copy(ROOT / "CMakeLists.txt", prefix / "share/fixgen")  # now as good as a fresh clone
    fetch = f'FetchContent_Declare(fixgen SOURCE_DIR "{prefix}/share/fixgen")'
    run(*consumer(home, f"include(FetchContent)\n{fetch}\nFetchContent_MakeAvailable(fixgen)"))
    (home / "build/libuser.a").unlink()
    assert b"UFIRST" in built(home)
