"""A class that needs several files is several classes."""

import re
from collections import defaultdict

from generator.builders import ROOT

# A member that is defined outside its class starts in the first column.
MEMBER = re.compile(
    r"^(?![\s/#}]|using |static_assert)[^(=\n]*?\b((?:[A-Z]\w*(?:<[^>\n]*>)?::)+)"
    r"(?:~?\w+|operator\S*?)\(",
    re.MULTILINE,
)


def classes_defined_in(text: str) -> set[str]:
    return {scope.removesuffix("::") for scope in MEMBER.findall(text)}


def test_members_are_found_wherever_they_are_defined() -> None:
    text = """
[[gnu::hot]] std::optional<Other::Kind> Plain::find(int from) {
    Called::inside(from);
}
Made::~Made() = default;
bool fixgen::detail::Outer::Inner::operator()(int) const;
void Generic<T>::run() {}
const auto value = Initialiser::make(1);
"""
    assert classes_defined_in(text) == {"Plain", "Made", "Outer::Inner", "Generic<T>"}


def test_no_class_is_spread_over_several_files() -> None:
    files = defaultdict(set)
    for path in (ROOT / "runtime/src").rglob("*pp"):
        layer = path.relative_to(ROOT / "runtime/src").parts[0]
        for name in classes_defined_in(path.read_text()):
            files[layer, name].add(path.name)
    # A class may have members that are inline in its own header, and a source for each system.
    assert not {
        name: paths
        for name, paths in files.items()
        if len({re.sub(r"(_linux|_windows)?\.[ch]pp$", "", path) for path in paths}) > 1
    }
