"""Where the data that ships with fixgen lives, in a checkout or in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _CHECKOUT

TEMPLATES = _ROOT / "templates"
DICTIONARIES = _ROOT / "dictionaries"
INCLUDE_DIR = _ROOT / "runtime" / "include"
CMAKE_DIR = _ROOT / "runtime" / "cmake"


def version() -> str:
    return (_ROOT / "runtime" / "VERSION").read_text(encoding="ascii").strip()
