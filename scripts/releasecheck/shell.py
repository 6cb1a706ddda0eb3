"""Runs other programs."""

import os
import shlex
import subprocess
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Failure(Exception):
    """A check that failed or could not be made. Its text gives the cause."""


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """Returns what the command prints. If it fails, so does this."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, cwd=cwd, env={**os.environ, **(env or {})}, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise Failure(f"{words[0]} is needed, and was not found") from error
    out, errors = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    if done.returncode != 0:
        raise Failure(f"`{shlex.join(words)[:300]}` ended with status {done.returncode}:\n{errors}{out[-4000:]}")
    return out


def folder(path: Path) -> Path:
    """Makes the folder if it is missing."""
    path.mkdir(parents=True, exist_ok=True)
    return path
