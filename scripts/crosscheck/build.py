"""Builds the firmware and the proof."""

import json
import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from . import tools
from .shell import ROOT, WORK, Failure, attempt, output
from .targets import NATIVE, Target

Built = dict[Target, Path | Failure]


@dataclass(frozen=True)
class Builder:
    """Builds from one copy of the sources."""

    rustup: bool
    root: Path = ROOT

    def all(self, binary: str, targets: Iterable[Target]) -> Built:
        """Each target's program, or why there is none. Targets that can share a run of cargo do."""
        batches: dict[tuple[str, bool], list[Target]] = {}
        for target in targets:
            batches.setdefault((target.profile, self.needs_source(target)), []).append(target)
        built: Built = {}
        for (profile, from_source), batch in batches.items():
            try:
                built |= self.batch(binary, batch, profile, from_source)
            except Failure as failure:
                built |= dict.fromkeys(batch, failure)
        return built

    def one(self, binary: str, target: Target) -> Path:
        """A program that must build."""
        return unwrap(self.all(binary, [target])[target])

    def needs_source(self, target: Target) -> bool:
        """Whether the target's `core` is built too."""
        return target.from_source or not (
            target.triple == NATIVE or tools.has_prebuilt_core(target.triple, self.rustup)
        )

    def batch(self, binary: str, batch: list[Target], profile: str, from_source: bool) -> Built:
        """One run of cargo."""
        # Builds with and without RUSTC_BOOTSTRAP would rebuild each other's dependencies.
        folder = WORK / ("from-source" if from_source else "prebuilt")
        command = ["cargo", "build", "--locked", "--keep-going", "--message-format=json-render-diagnostics"]
        command += ["--workspace", f"--bin={binary}", f"--profile={profile}", f"--target-dir={folder}"]
        command += [f"--target={target.triple}" for target in batch]
        options, env = building_core(self.rustup) if from_source else ([], {})
        # These would take the place of the firmware's own flags.
        for name in ("RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"):
            os.environ.pop(name, None)
        done = attempt(command + options, self.root / "benches/firmware", env)

        lines = [line for line in done.stderr.splitlines() if not line.lstrip().startswith(("Compiling", "Download"))]
        built: Built = dict.fromkeys(batch, Failure("it does not build:\n" + "\n".join(lines)))
        made = [Path(path) for line in done.stdout.splitlines() if (path := json.loads(line).get("executable"))]
        for target in batch:
            for program in (path for path in made if path.parts[-3] == target.triple):
                # Every copy of the sources builds to the same path.
                kept = WORK / "programs" / ("" if self.root == ROOT else self.root.name) / f"{binary}-{target.name}"
                kept.parent.mkdir(parents=True, exist_ok=True)
                built[target] = Path(shutil.copy(program, kept))
        return built


def host_program(name: str) -> Path:
    """The example `tapes` or the program `dollygrip`."""
    # For the whole workspace, so that it shares what `cargo test --workspace` has built.
    command = ["cargo", "build", "--workspace", "--example=tapes", "--message-format=json-render-diagnostics"]
    built = (json.loads(line).get("executable") for line in output([*command, "--bin=dollygrip"]).splitlines())
    return next(Path(path) for path in built if path and Path(path).name == name)


def building_core(rustup: bool) -> tuple[list[str], dict[str, str]]:
    """The options and the environment with which cargo builds `core` from source."""
    env = {"RUSTC_BOOTSTRAP": "1", "__CARGO_TESTS_ONLY_SRC_ROOT": str(tools.rust_source(rustup))}
    return ["-Zbuild-std=core", "-Zbuild-std-features=compiler-builtins-mem"], env


def unwrap(program: Path | Failure) -> Path:
    """The program, if it was built."""
    if isinstance(program, Failure):
        raise program
    return program
