"""Finds the tools that a target needs, and gets those that are missing."""

import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from .shell import TOOLS, Failure, attempt, output

QEMU_PACKAGES: tuple[str, ...] = ("qemu-system-arm", "qemu-system-misc", "qemu-user")


@cache
def rustlib() -> Path:
    """Where the toolchain keeps its targets."""
    return Path(output(["rustc", "--print", "sysroot"]).strip()) / "lib/rustlib"


def rustup_adds(kind: str, name: str) -> bool:
    """Whether rustup could download a target or a component."""
    try:
        return attempt(["rustup", kind, "add", name], timeout=300).returncode == 0
    except Failure:
        return False


@cache
def has_prebuilt_core(triple: str, rustup: bool) -> bool:
    """Whether the target's `core` need not be built from source."""
    return rustup and ((rustlib() / triple / "lib").is_dir() or rustup_adds("target", triple))


@cache
def rust_source(rustup: bool) -> Path:
    """The source of this compiler's `core`."""
    version = output(["rustc", "--version"]).split()[1]
    own, prefix = rustlib() / "src/rust/library", TOOLS / f"rust-src-{version}"
    if not prefix.is_dir() and rustup and (own.is_dir() or rustup_adds("component", "rust-src")):
        return own
    fetch(prefix, lambda draft: from_conda(f"rust-src={version}", draft))
    return prefix / "lib/rustlib/src/rust/library"


@cache
def program(name: str) -> tuple[str, ...]:
    """The command that starts an emulator or node."""
    if found := shutil.which(name):
        return (found,)
    if name == "node":
        fetch(TOOLS / "node", lambda draft: from_conda("nodejs", draft))
        return (str(TOOLS / "node/bin/node"),)
    folder = TOOLS / "qemu"
    fetch(folder, lambda draft: unpack(QEMU_PACKAGES, draft))
    libraries = f"{folder}/usr/lib/x86_64-linux-gnu:{folder}/lib/x86_64-linux-gnu"
    return ("env", f"LD_LIBRARY_PATH={libraries}", str(folder / "usr/bin" / name))


def fetch(folder: Path, fill: Callable[[Path], None]) -> None:
    """Makes a folder of tools, unless it is there. It appears whole or not at all."""
    if folder.is_dir():
        return
    print(f"getting {folder}", file=sys.stderr)
    TOOLS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=TOOLS) as scratch:
        draft = Path(scratch) / folder.name
        fill(draft)
        draft.rename(folder)


def from_conda(package: str, folder: Path) -> None:
    """Installs a conda-forge package in a folder of its own."""
    output(["micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", package])


def unpack(packages: tuple[str, ...], folder: Path) -> None:
    """Unpacks Debian packages and the libraries that this machine lacks for them. Nothing is installed."""
    plan = attempt(["apt-get", "-s", "install", "--reinstall", "--no-install-recommends", *packages])
    if plan.returncode != 0:
        raise Failure(f"install {', '.join(packages)}, or run `apt-get update` first:\n{plan.stderr.strip()}")
    needed = [line.split()[1] for line in plan.stdout.splitlines() if line.startswith("Inst ")]
    output(["apt-get", "download", *needed], folder.parent)
    for package in folder.parent.glob("*.deb"):
        output(["dpkg", "-x", package, folder])
