"""`fixgen compile`."""

from __future__ import annotations

import gc
from pathlib import Path

import click

from fixgen._cli import _output
from fixgen._cli._dictionary import (
    DICT_HELP,
    choose_namespace,
    loading_options,
    reporting,
    strict_option,
)
from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.emit import emit
from fixgen._compiler.loader import DEFAULT_TRANSPORT, load, locate


@click.command("compile", epilog=DICT_HELP)
@click.argument("dictionary", metavar="DICT")
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(path_type=Path),
    help="Write the code to DIR/NS.",
)
@click.option("--namespace", metavar="NS", help="C++ namespace.  [default: from the file's name]")
@loading_options
@strict_option
@click.option("--check", is_flag=True, help="Write nothing; exit with 1 if DIR/NS is out of date.")
@click.option(
    "--depfile",
    metavar="FILE",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Write a Make rule that lists the inputs of DIR/NS/all.hpp.",
)
def command(
    dictionary: str,
    output: Path,
    namespace: str | None,
    transport: str | None,
    overlay: Path | None,
    messages: tuple[str, ...],
    strict: bool,
    check: bool,
    depfile: Path | None,
) -> None:
    """Compile a dictionary to C++."""
    namespace = choose_namespace(namespace, locate(dictionary).stem)
    folder = output / namespace
    gc.set_threshold(200_000)  # the model is large, and all of it lives to the end
    with reporting(strict=strict) as diagnostics:
        model = load(dictionary, transport, overlay, messages, diagnostics)
        files = {folder / name: text for name, text in emit(model, namespace).items()}
        changed = _output.changed_files(files)
        stale = _output.stale_files(folder, files)
        if check:
            _report_outdated(changed, stale, diagnostics)
            return
        for path in changed:
            if path.exists() and path.stat().st_size and not _output.is_generated(path):
                diagnostics.error(
                    Place(str(path)), "fixgen did not write this file; move it, or change -o"
                )
        diagnostics.raise_errors()

        updates = {path: files[path] for path in changed}
        if depfile:
            inputs = [locate(dictionary)]
            inputs += [locate(transport or DEFAULT_TRANSPORT)] if model.transport_origin else []
            inputs += [overlay] if overlay else []
            updates[depfile] = _output.depfile_text(folder / "all.hpp", inputs)
        _output.write_files(updates)
        for path in stale:
            path.unlink()


def _report_outdated(changed: list[Path], stale: list[Path], diagnostics: Diagnostics) -> None:
    for path in changed + stale:
        state = "no longer generated" if path in stale else "out of date"
        state = state if path.exists() else "missing"
        diagnostics.error(Place(str(path)), f"{path.name} is {state}; run again without --check")
