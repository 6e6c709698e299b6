"""`fixgen init`."""

from __future__ import annotations

import os
import re
import shlex
import sys
from pathlib import Path

import click

from fixgen import _paths
from fixgen._cli import _output
from fixgen._cli._dictionary import DICT_HELP, choose_namespace, loading_options, reporting
from fixgen._compiler.diagnostics import Place
from fixgen._compiler.loader import bundled_name, load, locate
from fixgen._compiler.project import Project, project_files


def _word(text: str) -> str:
    """Text that needs no quotes in CMake or the shell."""
    return re.sub(r"[^\w.-]+", "_", text)


@click.command(
    "init", short_help="Write a CMake project that logs on and trades.", epilog=DICT_HELP
)
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))
@click.option(
    "--dictionary", metavar="DICT", required=True, help="The venue's file, or a bundled name."
)
@click.option(
    "--role",
    type=click.Choice(["client", "server"], case_sensitive=False),
    default="client",
    show_default=True,
    help="A client connects and sends orders; a server listens and answers them.",
)
@click.option("--namespace", metavar="NS", help="C++ namespace.  [default: from the file's name]")
@loading_options
def command(
    folder: Path,
    dictionary: str,
    role: str,
    namespace: str | None,
    transport: str | None,
    overlay: Path | None,
    messages: tuple[str, ...],
) -> None:
    """Write a CMake project that logs on and trades, with settings and a CI script."""
    namespace = choose_namespace(namespace, locate(dictionary).stem)
    copies: dict[str, Path] = {"overlay.toml": overlay} if overlay else {}

    def in_project(argument: str, subfolder: str) -> str:
        if name := bundled_name(argument):
            return name
        path = f"{subfolder}/{_word(Path(argument).name)}"
        copies[path] = Path(argument)
        return path

    with reporting() as diagnostics:
        model = load(dictionary, transport, overlay, messages, diagnostics)
        project = Project(
            role=role,
            namespace=namespace,
            dictionary=in_project(dictionary, "dictionary"),
            transport=in_project(transport, "dictionary/transport") if transport else None,
            messages=[_word(m.name) for m in model.messages] if messages else [],
            has_overlay=overlay is not None,
            cmake_dir=_paths.CMAKE_DIR.as_posix(),
        )
        files: dict[Path, str | bytes] = {
            folder / name: text for name, text in project_files(project, model).items()
        }
        for name, source in copies.items():
            files[folder / name] = source.read_bytes()
            if (folder / name).exists() and source.samefile(folder / name):
                del files[folder / name]
        if os.path.lexists(folder / ".gitignore"):
            del files[folder / ".gitignore"]
        for path in filter(os.path.lexists, files):
            diagnostics.error(Place(str(path)), "this file exists; move it, or choose another DIR")
        diagnostics.raise_errors()
        _output.write_files(files)
        script = folder / "ci.sh"
        mode = script.stat().st_mode
        script.chmod(mode | (mode & 0o444) >> 2)
    if sys.platform == "win32":
        click.echo(f"Wrote a {role} in {folder}. Its README.md tells how to build and run it.")
        return
    click.echo(
        f"Wrote a {role} in {folder}. To build it and run it against a stand-in peer:\n"
        f"  cd {shlex.quote(str(folder))} && ./ci.sh"
    )
