"""Makes Game Boy Advance cartridges, and the program that runs them in mGBA."""

from functools import cache
from pathlib import Path

from . import tools
from .shell import ROOT, TOOLS, WORK, output


@cache
def runner() -> tuple[str, ...]:
    """The command that starts `run-gba.c`, once it is compiled. Both use the system's libmgba where there is one."""
    folder = TOOLS / "mgba"
    if not Path("/usr/include/mgba").is_dir():
        tools.fetch(folder, lambda draft: tools.unpack(("libmgba-dev",), draft))
    libraries = folder / "usr/lib/x86_64-linux-gnu"
    # Unpacked, Debian's BLAS and LAPACK lack the links that put them beside the others.
    env = ("env", f"LD_LIBRARY_PATH={libraries}:{libraries}/blas:{libraries}/lapack")
    program = WORK / "run-gba"
    WORK.mkdir(parents=True, exist_ok=True)
    options = ["-O2", "-Wall", "-Wextra", "-isystem", f"{folder}/usr/include", f"-L{libraries}", "-lmgba"]
    output([*env, "cc", ROOT / "benches/firmware/run-gba.c", "-o", program, *options])
    return (*env, str(program))


def cartridge(program: Path, rom: Path) -> Path:
    """Writes a linked program as a ROM."""
    output(["objcopy", "-I", "elf32-little", "-O", "binary", program, rom])
    return rom


def with_tape(program: Path, tape: Path) -> Path:
    """A ROM of the firmware with a tape after it, as `board/gba.rs` reads it."""
    rom, content = cartridge(program, tape.with_suffix(".gba")), tape.read_bytes()
    with rom.open("ab") as out:
        out.write(len(content).to_bytes(4, "little") + b"\0" + content)
    return rom
