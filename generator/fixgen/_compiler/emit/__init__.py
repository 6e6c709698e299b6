"""The C++ back end: a resolved dictionary in, the text of each file out."""

from fixgen._compiler.emit.names import check_namespace, default_namespace
from fixgen._compiler.emit.render import emit

__all__ = ["check_namespace", "default_namespace", "emit"]
