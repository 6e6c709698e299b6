"""Each layer of the runtime includes only what docs/architecture.md allows it."""

import re

import pytest

from generator.builders import ROOT

BELOW = {
    "codec": set(),
    "session": {"codec"},
    "platform": set(),
    "store": {"codec", "session", "platform"},
    "net": {"platform"},
    "log": {"codec", "platform"},
    "settings": {"codec", "session", "platform", "store", "net", "log"},
    "standby": {"codec", "session", "platform", "store", "log", "settings"},
    "engine": {"codec", "session", "platform", "store", "net", "log", "settings", "standby"},
}
BELOW["admin"] = set(BELOW)
BELOW["testing"] = BELOW["admin"]
BELOW["facade"] = set(BELOW)
INTRINSICS = {"emmintrin.h", "immintrin.h"}


def includes(layer):
    for folder in ("include/fixgen", "src"):
        for path in (ROOT / "runtime" / folder / layer).rglob("*pp"):
            if path.parent.name == "for_codec":  # built into the codec's library
                continue
            for name in re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.MULTILINE):
                yield path.name, name.removeprefix("fixgen/")


def test_every_folder_is_a_layer():
    assert {path.name for path in (ROOT / "runtime/src").iterdir()} == set(BELOW)


@pytest.mark.parametrize("layer", BELOW)
def test_a_layer_includes_only_those_below_it(layer):
    forbidden = set(BELOW) - BELOW[layer] - {layer}
    found = {name for _, name in includes(layer) if re.split("[/.]", name)[0] in forbidden}
    assert found <= {"codec/error.hpp"}  # for SetupError, which any layer may throw


@pytest.mark.parametrize("layer", ["codec", "session"])
def test_the_codec_and_the_session_know_nothing_of_the_system(layer):
    assert not [
        (path, name)
        for path, name in includes(layer)
        if (name.endswith(".h") and name not in INTRINSICS)
        or name in ("thread", "mutex", "fstream", "filesystem")
    ]


@pytest.mark.parametrize("layer", sorted(set(BELOW) - {"platform", "standby"}))
def test_only_platform_opens_files_since_mingw_would_misread_their_names(layer):
    assert not [found for found in includes(layer) if found[1] in ("fstream", "filesystem")]


def test_the_admin_port_sees_no_workers():
    inner = re.compile(r"engine/(worker|session/|core|threads|network|accept)")
    assert not [found for found in includes("admin") if inner.match(found[1])]
