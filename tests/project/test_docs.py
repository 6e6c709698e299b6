"""The docs' C++ examples compile, and their links lead somewhere."""

import re

import pytest

from generator.builders import ROOT
from generator.toolchain import BIN, cxx

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
EXAMPLES = {
    f"{page.stem}-{number}": code
    for page in PAGES
    for number, code in enumerate(re.findall(r"^```cpp\n(.*?)^```", page.read_text(), re.M | re.S))
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_compiles(name, tmp_path):
    (tmp_path / "example.cpp").write_text(EXAMPLES[name])
    folders = [f"-I{folder}" for folder in BIN.parent.glob("fixgen_*_generated")]
    assert cxx(tmp_path, "-fsyntax-only", *folders, "example.cpp") == ""


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
