"""The settings' pages against the table, and against the keys of other engines."""

import re
import shutil
import subprocess

import pytest

from engine.wire import BIN, ROOT

PAGES = [ROOT / "docs/settings.md", ROOT / "docs/migrating.md"]


def listed(page):
    return set(re.findall(r"`(\w+)", page.read_text().split("<!-- settings_reference")[1]))


def test_the_pages_are_current(tmp_path):
    for page in PAGES:
        shutil.copy(page, tmp_path)
    subprocess.run([BIN / "settings_reference", tmp_path], check=True)
    for page in PAGES:
        assert page.read_text() == (tmp_path / page.name).read_text(), "run settings_reference"


@pytest.mark.shared
def test_every_setting_of_llfix_is_listed():
    text = (ROOT.parent / "shared/reference/llfix.txt").read_text()
    tables = re.findall(r"Config Description Default\n(.*?)\n\n", text, re.S)
    keys = {row.split()[0] for table in tables for row in table.splitlines()}
    assert len(keys) > 60
    assert keys <= listed(PAGES[0]) | listed(PAGES[1])


@pytest.mark.shared
def test_every_quickfix_key_to_honour_has_an_effect():
    text = (ROOT.parent / "shared/conformance/RULES.md").read_text().split("Honour:")[1]
    names = set(re.findall(r"\b(?:[A-Z][a-z]+){2,}(?:ID|SSL)?\b", text))
    assert len(names) > 30
    assert names <= listed(PAGES[0])
