"""Builds and runs the program of the Game Boy Advance page, from the page's own text."""

import re
import shutil
from pathlib import Path

from . import mgba
from .build import Builder, building_core, host_program
from .shell import ROOT, WORK, Failure, attempt, output
from .targets import GBA

PAGE: Path = ROOT / "docs/guides/game-boy-advance.md"
# A paragraph that starts with a file's name in bold, and the block after it.
FILE: re.Pattern[str] = re.compile(r"^\*\*`([^`]+)`\*\*.*?^```\w*\n(.*?)^```$", re.MULTILINE | re.DOTALL)
TIMEOUT: int = 60


def follow(builder: Builder) -> str:
    """The program must log what the page says that it does."""
    page, folder = PAGE.read_text(encoding="utf-8"), WORK / "tutorial"
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in FILE.findall(page):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.replace('"../dollygrip/', f'"{ROOT}/'), encoding="utf-8")
    for arguments in re.findall(r"^dollygrip (bake .*)$", page, re.MULTILINE):
        output([host_program("dollygrip"), *arguments.split()], folder)

    # With the firmware's versions, folder and name of profile, what it has compiled serves again.
    shutil.copy(ROOT / "benches/firmware/Cargo.lock", folder)
    built = WORK / "from-source"
    command = ["cargo", "build", "--quiet", f"--target-dir={built}", f"--profile={GBA.profile}"]
    _, env = building_core(builder.rustup)
    done = attempt([*command, f'--config=profile.{GBA.profile}.inherits="release"'], folder, env)
    if done.returncode != 0:
        raise Failure(f"it does not build:\n{done.stderr.strip()}")

    rom = mgba.cartridge(built / GBA.triple / GBA.profile / "game", folder / "game.gba")
    done = attempt([*mgba.runner(), rom], timeout=TIMEOUT)
    if done.returncode != 0 or f"```text\n{done.stdout}exit 0\n```" not in page:
        raise Failure(f"it logs what {PAGE.name} does not show:\n{(done.stdout + done.stderr).strip()}")
    return f"the program in {PAGE.name} logs what the page shows"
