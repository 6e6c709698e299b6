"""The starter project that `fixgen init` writes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from fixgen._compiler.emit.render import environment
from fixgen._compiler.model import Dictionary, Member, Message, Scope
from fixgen._compiler.project.samples import Sampler, needed_tags, sample_text

_SESSION_MSG_TYPES = frozenset("012345An")
_WRITTEN_BY_SESSION = frozenset({8, 9, 34, 35, 49, 52, 56, 98, 108, 1137})


@dataclass(frozen=True, slots=True)
class Project:
    role: str  # client or server; also the program's name
    namespace: str
    dictionary: str  # a bundled name, or a path in the project; so is `transport`
    transport: str | None
    messages: Sequence[str]
    has_overlay: bool  # the user's own, which is copied as it is
    cmake_dir: str


def _static_fields(scope: Scope | None) -> list[tuple[Member, str]]:
    """What the settings must add to a header or a Logon."""
    if scope is None:
        return []
    tags = needed_tags(scope.members, scope.conditions, set()) - _WRITTEN_BY_SESSION
    tags -= {member.length_tag for member in scope.members}
    return [(m, "0" if m.entry else sample_text(m)) for m in scope.members if m.field.tag in tags]


def _conversation(model: Dictionary) -> tuple[Message, Message] | None:
    """An order and its report, or else any two application messages."""
    by_type = {m.msg_type: m for m in model.messages if m.msg_type not in _SESSION_MSG_TYPES}
    if not by_type:
        return None
    for request, reply in ("D8", "VW", "RS"):
        if request in by_type and reply in by_type:
            return by_type[request], by_type[reply]
    first = by_type.get("D") or next(iter(by_type.values()))
    return first, by_type.get("8") or next((m for m in by_type.values() if m is not first), first)


def project_files(project: Project, model: Dictionary) -> dict[str, str]:
    """The text of each file by its path, but for the copies of the user's own."""
    request = reply = None
    if messages := _conversation(model):
        sampler = Sampler(model)
        request = sampler.request(messages[0])
        reply = sampler.reply(messages[1], request)
    logon = next((m.body for m in model.messages if m.msg_type == "A"), None)
    peer = "server" if project.role == "client" else "client"

    def render(template: str, **values: object) -> str:
        page = environment("project").get_template(f"{template}.j2")
        return page.render(
            values,
            project=project,
            peer=peer,
            ns=project.namespace,
            model=model,
            request=request,
            reply=reply,
            header_fields=_static_fields(model.header),
            logon_fields=_static_fields(logon),
        )

    return {
        "CMakeLists.txt": render("CMakeLists.txt"),
        "README.md": render("README.md"),
        ".gitignore": render("gitignore"),
        "ci.sh": render("ci.sh"),
        "overlay.toml": render("overlay.toml"),
        "main.cpp": render(f"{project.role}.cpp"),
        f"{project.role}.hpp": render(f"{project.role}.hpp"),
        "settings.cfg": render("settings.cfg", role=project.role, is_test=False),
        "test/unit_test.cpp": render("unit_test.cpp"),
        "test/peer.cpp": render(f"{peer}.cpp"),
        "test/client.cfg": render("settings.cfg", role="client", is_test=True),
        "test/server.cfg": render("settings.cfg", role="server", is_test=True),
    }
