"""Folders, and running other programs."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parents[2]
WORK: Path = Path(os.environ.get("CARGO_TARGET_DIR") or ROOT / "target").resolve() / "cross"
TOOLS: Path = Path(os.environ.get("DOLLYGRIP_TOOLS") or ROOT / ".tools").resolve()

Command = Sequence[str | Path]


class Failure(Exception):
    """A check that failed or could not be made, and why."""


def attempt(
    command: Command,
    folder: Path = ROOT,
    env: Mapping[str, str] | None = None,
    stdin: Path = Path(os.devnull),
    timeout: float | None = None,
) -> subprocess.CompletedProcess[str]:
    """Runs a program to its end, with `env` added to the environment."""
    with stdin.open("rb") as source:
        try:
            return subprocess.run(
                command,
                cwd=folder,
                env={**os.environ, **(env or {})},
                stdin=source,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=timeout,
                check=False,
            )
        except FileNotFoundError:
            raise Failure(f"{command[0]} is not installed") from None
        except subprocess.TimeoutExpired:
            raise Failure(f"{command[0]} was still running after {timeout} s") from None


def output(command: Command, folder: Path = ROOT, stdin: Path = Path(os.devnull)) -> str:
    """What a program prints. It must succeed."""
    done = attempt(command, folder, stdin=stdin)
    if done.returncode != 0:
        raise Failure(f"{command[0]} failed:\n{done.stderr.strip()}")
    return done.stdout
