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
from dataclasses import replace
from pathlib import Path

import click

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.formats import quickfix_writer
from fixgen._compiler.input_files import fingerprint
from fixgen._compiler.loader import BUNDLED, read
from fixgen._compiler.source import FieldDef
from fixgen._compiler.types import widened_type

QUICKFIX_VERSION = "1.16.0"
QUICKFIX_SHA256 = "825aceb72cfd69c30fbbf5b380b66f464abe1fe3188374f13d8c9987dd8eb4e9"
ORCHESTRA_VERSION = "1.5.4"
ORCHESTRA_SHA256 = "4475e41ff63b8e2be99e0bd69296a55fee16c268eed905da9c53727c8485c5bd"
DICTIONARIES = Path(__file__).resolve().parent.parent / "dictionaries"

# QuickFIX's files cannot say what an enum admits beside its listed values. FIX 5 takes that from
# FIX Latest. The earlier versions state most of it only in their prose, which gives these.
FIX42_UNIONS = {22: "Reserved100Plus", 27: "Qty"}
FIX43_UNIONS = (
    FIX42_UNIONS | dict.fromkeys((477, 492, 495), "Reserved1000Plus") | {577: "Reserved4000Plus"}
)
FIX44_UNIONS = (
    FIX43_UNIONS
    | {847: "Reserved1000Plus"}
    | dict.fromkeys((723, 728, 749, 751, 803, 946), "Reserved4000Plus")
)
FIX4_UNIONS = {"FIX42": FIX42_UNIONS, "FIX43": FIX43_UNIONS, "FIX44": FIX44_UNIONS}
# The unions that FIX Latest has, and that the repository of these versions does not.
LATER_UNIONS = {"FIX50": (88, 298, 326, 340, 585, 828, 829), "FIX50SP1": (88, 298, 585, 1194, 1374)}
# StipulationType, TimeUnit and the SettlMethod fields take any other value by mutual agreement.
OPEN_TAGS = (233, 997, 1039, 1193, 1317, 2192)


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


def opened(field: FieldDef, union: str) -> FieldDef:
    """A field whose type cannot hold the union stays closed, as its generated type must stay."""
    if field.values and field.tag in OPEN_TAGS:
        return replace(field, open_values=True)
    if field.values and union and widened_type(field.type_name, union) == field.type_name:
        return replace(field, union=union)
    return field


def bundled_files(folder: Path, sources: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    origins = {name: fingerprint(data) for name, data in sources.items()}
    yield "origins.json", json.dumps(origins, indent=2).encode() + b"\n"
    published = {}
    for name, data in sources.items():
        path = folder / f"{name}.xml"
        path.write_bytes(data)
        published[name] = read(path, Diagnostics()).source
    latest = {field.tag: field.union for field in published["FIXLatest"].fields}
    for name, source in published.items():
        unions = FIX4_UNIONS.get(name, {}) if name.startswith("FIX4") else latest
        unions = unions | dict.fromkeys(LATER_UNIONS.get(name, ()), "")
        fields = tuple(opened(field, unions.get(field.tag, "")) for field in source.fields)
        yield f"{name}.xml", quickfix_writer.write(replace(source, fields=fields)).encode()


@click.command(help=__doc__)
@click.option("--check", is_flag=True, help="Write nothing; fail if a file would change.")
def main(check: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        sources = dict(quickfix_specs(Path(folder)), FIXLatest=fix_latest(Path(folder)))
        for name, data in bundled_files(Path(folder), sources):
            path = DICTIONARIES / name
            if not check:
                path.write_bytes(data)
            elif not path.exists() or path.read_bytes() != data:
                raise click.ClickException(f"{path} is out of date")


if __name__ == "__main__":
    main()
