"""Rewrites dictionaries/FIX*.xml from the published packages. With --check, only compares.

pip and mvn download the packages, from wherever they are configured to.
"""

from __future__ import annotations

import hashlib
import json
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import click

from fixgen._cli.convert import command as convert
from fixgen._files import fingerprint
from fixgen._load import BUNDLED

QUICKFIX_VERSION = "1.16.0"
QUICKFIX_SHA256 = "825aceb72cfd69c30fbbf5b380b66f464abe1fe3188374f13d8c9987dd8eb4e9"
ORCHESTRA_VERSION = "1.5.4"
ORCHESTRA_SHA256 = "4475e41ff63b8e2be99e0bd69296a55fee16c268eed905da9c53727c8485c5bd"
DICTIONARIES = Path(__file__).resolve().parent.parent / "dictionaries"


def run(folder: Path, *command: str) -> None:
    try:
        subprocess.run(command, cwd=folder, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise click.ClickException(f"cannot download: {error}") from None


def quickfix_specs(folder: Path) -> Iterator[tuple[str, bytes]]:
    # pip checks the hash before it runs anything of the package.
    requirement = f"quickfix=={QUICKFIX_VERSION} --hash=sha256:{QUICKFIX_SHA256}"
    (folder / "requirements.txt").write_text(requirement)
    options = ("--quiet", "--no-deps", "--no-binary=quickfix", "-r", "requirements.txt")
    run(folder, sys.executable, "-m", "pip", "download", *options)
    with tarfile.open(folder / f"quickfix-{QUICKFIX_VERSION}.tar.gz") as archive:
        for name in BUNDLED:
            if name != "FIXLatest":
                member = archive.extractfile(f"quickfix-{QUICKFIX_VERSION}/spec/{name}.xml")
                assert member is not None
                yield name, member.read()


def fix_latest(folder: Path) -> bytes:
    artifact = f"-Dartifact=io.fixprotocol.orchestrations:fix-standard:{ORCHESTRA_VERSION}"
    run(folder, "mvn", "-q", "-B", "dependency:copy", artifact, "-DoutputDirectory=.")
    jar = folder / f"fix-standard-{ORCHESTRA_VERSION}.jar"
    if hashlib.sha256(jar.read_bytes()).hexdigest() != ORCHESTRA_SHA256:
        raise click.ClickException(f"{jar.name} does not have the pinned checksum")
    with zipfile.ZipFile(jar) as archive:
        return archive.read("OrchestraFIXLatest.xml")


def bundled_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    sources = dict(quickfix_specs(folder), FIXLatest=fix_latest(folder))
    origins = {name: fingerprint(data) for name, data in sources.items()}
    yield "origins.json", json.dumps(origins, indent=2).encode() + b"\n"
    # The FIX 5 files are checked against the bundled FIXT11, so that comes first.
    for name in sorted(sources, key=lambda name: name != "FIXT11"):
        source, result = folder / f"{name}.source.xml", folder / f"{name}.xml"
        source.write_bytes(sources[name])
        convert([str(source), "--to=quickfix", "-o", str(result)], standalone_mode=False)
        yield result.name, result.read_bytes()


@click.command(help=__doc__)
@click.option("--check", is_flag=True, help="Write nothing; fail if a file would change.")
def main(check: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, data in bundled_files(Path(folder)):
            path = DICTIONARIES / name
            if not check:
                path.write_bytes(data)
            elif not path.exists() or path.read_bytes() != data:
                raise click.ClickException(f"{path} is out of date")


if __name__ == "__main__":
    main()
