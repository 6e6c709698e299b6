"""`fixgen admin`."""

from __future__ import annotations

import re
from pathlib import Path

import click

from fixgen._tools.console import replies
from fixgen._tools.console.shell import shell
from fixgen._tools.console.watch import watch
from fixgen.admin import AdminError, Client

_SECONDS = click.FloatRange(0.01, 86400)


# Unknown options get through so that a negative number is refused as a number.
@click.command("admin", context_settings={"ignore_unknown_options": True})
@click.argument("words", metavar="[COMMAND [ARG]...]", nargs=-1)
@click.option("--config", type=Path, metavar="FILE", help="Take port, host and token from here.")
@click.option("--port", type=click.IntRange(1, 65535), metavar="PORT", help="The AdminPort.")
@click.option("--host", metavar="HOST", help="The engine's host.  [default: 127.0.0.1]")
@click.option(
    "--token",
    envvar="FIXGEN_ADMIN_TOKEN",
    help="The AdminToken. Prefer $FIXGEN_ADMIN_TOKEN, which other users cannot see.",
)
@click.option("--dry-run", is_flag=True, help="With `reload`: list the changes, and make none.")
@click.option("--json", "as_json", is_flag=True, help="Print each reply as one line of JSON.")
@click.option(
    "--timeout", type=_SECONDS, default=10, metavar="S", help="Wait this long.  [default: 10]"
)
@click.option(
    "--interval", type=_SECONDS, default=1, metavar="S", help="Refresh `watch`.  [default: 1]"
)
def command(
    words: tuple[str, ...],
    config: Path | None,
    port: int | None,
    host: str | None,
    token: str | None,
    dry_run: bool,
    as_json: bool,
    timeout: float,
    interval: float,
) -> None:
    """Inspect and repair the sessions of a running engine.

    With no COMMAND it opens a shell. `help` lists the engine's commands, and `watch` shows a live
    table of sessions. Name a session in full, or by a CompID that no other session has. The exit
    status is 1 if the command fails.

    \b
      fixgen admin --config engine.cfg get_all_session_states
      fixgen admin --port 9100 set_outgoing_sequence_number 'FIX.4.4:US->THEM' 500
    """
    for word in words:
        if re.match(r"--?[A-Za-z]", word):
            raise click.NoSuchOption(word.partition("=")[0])
    if dry_run and [word.lower() for word in words] != ["reload"]:
        raise click.UsageError("--dry-run can be used only with reload")
    words += ("--dry-run",) if dry_run else ()
    if words[:1] == ("watch",) and len(words) > 1:
        raise click.UsageError("watch takes no arguments; see --interval")
    try:
        if config is not None:
            client = Client.from_settings(
                config, port=port, host=host, token=token, timeout=timeout
            )
        elif port is not None:
            client = Client(port, host or "127.0.0.1", token=token, timeout=timeout)
        else:
            raise click.UsageError("name the engine with --config or --port")
        with client:
            if words == ("watch",):
                watch(client, interval, as_json=as_json)
            elif not (
                replies.run(client, words, as_json=as_json)
                if words
                else shell(client, interval, as_json=as_json)
            ):
                raise SystemExit(1)
    except AdminError as error:
        replies.report(error, as_json=as_json)
        raise SystemExit(1) from None
