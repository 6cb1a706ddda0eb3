"""Exports the tapes, and plays them on a target."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import mgba, tools
from .build import host_program
from .shell import ROOT, WORK, Failure, attempt, output
from .targets import GBA, Target

TAPES: Path = WORK / "tapes"
# A guard against a hang, far above what any tape takes.
TIMEOUT: int = 900

# The lines of `name value` that the firmware printed.
Printed = dict[str, str]


@dataclass(frozen=True)
class Tape:
    """A scene or a workload, with the hash that the host program chained over it."""

    kind: str
    name: str
    chain: str

    @property
    def file(self) -> str:
        """Its name in the folder of tapes."""
        return f"{self.kind}-{self.name}.tape"


Results = dict[Tape, Printed]


class Difference(Failure):
    """A target ran, and gave other bits."""


def export(kinds: tuple[str, ...] = ("scene", "workload")) -> list[Tape]:
    """The tapes of those kinds. A third, `training`, is for choosing hot code."""
    listed = output([host_program("tapes"), TAPES])
    return [Tape(*line.split()) for line in listed.splitlines() if line.startswith(kinds)]


def play(target: Target, program: Path, tape: Tape, profile: bool = False) -> Printed:
    """Plays one tape."""
    command: list[str | Path] = [program]
    if target == GBA:
        command = [*mgba.runner(), mgba.with_tape(program, TAPES / tape.file), *(["profile"] if profile else [])]
    elif target.runner:
        name, *options = target.runner
        if name == "node":
            options = [str(ROOT / "benches/firmware/run-wasm.mjs")]
        elif name.startswith("qemu-system"):
            arguments = f"arg={tape.file}" + (",arg=profile" if profile else "")
            options += ["-display", "none", "-monitor", "none", "-serial", "none"]
            options += ["-semihosting-config", f"enable=on,target=native,{arguments}", "-kernel"]
        command = [*tools.program(name), *options, program]
    done = attempt(command, TAPES, stdin=TAPES / tape.file, timeout=TIMEOUT)
    printed = {name: value for name, _, value in (line.partition(" ") for line in done.stdout.splitlines())}
    if done.returncode != 0 or "between" not in printed:
        raise Failure(f"{tape.name} ended with status {done.returncode}: {(done.stdout + done.stderr).strip()}")
    return printed


def play_all(target: Target, program: Path, tapes: list[Tape]) -> Results:
    """Plays the tapes, as many at once as cargo has jobs."""
    if target == GBA:
        mgba.runner()
    elif target.runner:
        tools.program(target.runner[0])
    jobs = os.environ.get("CARGO_BUILD_JOBS", "")
    with ThreadPoolExecutor(int(jobs) if jobs.isdigit() else os.cpu_count()) as pool:
        return dict(zip(tapes, pool.map(lambda tape: play(target, program, tape), tapes)))


def compare(results: Results, reference: Results | None) -> None:
    """Ticks must match the host program's, and samples and snapshots those of the reference target."""
    differences: list[str] = []
    for tape, printed in results.items():
        if printed["chain"] != tape.chain:
            differences.append(f"{tape.name}: the ticks hash to {printed['chain']}, not {tape.chain}")
        elif reference and printed["between"] != (expected := reference[tape]["between"]):
            differences.append(f"{tape.name}: samples and snapshots hash to {printed['between']}, not {expected}")
    if differences:
        raise Difference("\n".join(differences))
