"""Picks the checks, and prints a line for each."""

import argparse
import hashlib
import sys
from collections.abc import Callable
from functools import partial

from . import counts
from .build import Builder, Built, unwrap
from .plants import PLANTS, catch
from .play import Results, Tape, compare, export, play_all
from .profile import profile
from .proof import prove
from .shell import Failure
from .targets import M4, REFERENCE, TARGETS, Target

CHECKS: tuple[str, ...] = (*(target.name for target in TARGETS), "proof", "counts", "plants")


def parse() -> argparse.Namespace:
    """The command line."""
    parser = argparse.ArgumentParser(
        prog="scripts/cross",
        description="Plays every scene on eight CPUs and compares the bits; proves that there is no panic, float or "
        "heap; and counts the cost on Cortex-M4.",
        epilog="Missing tools go into the folder DOLLYGRIP_TOOLS, by default .tools. See docs/platforms.md.",
    )
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"any of {', '.join(CHECKS)} (default: all)")
    parser.add_argument("--no-rustup", action="store_true", help="leave the toolchain alone, and build core from source")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--record", action="store_true", help="commit to the Cortex-M4 counts as they are now")
    only.add_argument("--profile", metavar="NAME", help="only profile a workload or a scene on Cortex-M4")
    args = parser.parse_args()
    if unknown := [name for name in args.checks if name not in CHECKS]:
        parser.error(f"no check is named {unknown[0]}; try {', '.join(CHECKS)}")
    if args.profile and args.checks:
        parser.error("--profile runs no checks")
    args.checks = set(args.checks or ([] if args.record else CHECKS)) | ({"counts"} if args.record else set())
    return args


class Run:
    """The checks of one run, and what they share."""

    def __init__(self, builder: Builder, tapes: list[Tape]) -> None:
        self.builder: Builder = builder
        self.tapes: list[Tape] = tapes
        self.results: dict[Target, Results] = {}
        self.failed: list[str] = []

    def check(self, name: str, check: Callable[[], str]) -> None:
        """Makes one check. The others go on if it fails."""
        try:
            verdict, text = "ok", check()
        except Failure as failure:
            verdict, text = "FAILED", str(failure)
            self.failed.append(name)
        print(f"{name:<20}{verdict:<8}" + text.replace("\n", "\n" + " " * 28), flush=True)

    def same_bits(self, target: Target, built: Built) -> str:
        """Plays every tape on a target."""
        results = self.results[target] = play_all(target, unwrap(built[target]), self.tapes)
        compare(results, self.results.get(REFERENCE))
        digest = hashlib.sha256("".join(run["chain"] + run["between"] for run in results.values()).encode())
        ticks = sum(int(run["ticks"]) for run in results.values())
        return f"{digest.hexdigest()[:16]}  {len(results)} tapes, {ticks:,} ticks"

    def proof(self) -> str:
        """Links the proof."""
        prove(self.builder)
        return "no panic, no float, no heap"

    def costs(self, record: bool) -> str:
        """Compares the counts, having recorded them if asked to."""
        if M4.name in self.failed:
            raise Failure(f"{M4.name} failed")
        measured = counts.measure(self.results[M4], prove(self.builder))
        if record:
            counts.record(measured)
        return counts.check(measured)


def run_checks(builder: Builder, checks: set[str], record: bool) -> list[str]:
    """The names of those that fail."""
    names = checks | ({M4.name} if "counts" in checks else set())
    # Samples and snapshots are compared with the reference, which the counts alone can do without.
    compared = any(target.name in checks for target in TARGETS)
    targets = [target for target in TARGETS if target.name in names or (compared and target == REFERENCE)]
    # These come first, since the export may have to wait for another build of the workspace.
    built = builder.all("firmware", targets)
    run = Run(builder, [] if checks == {"proof"} else export())
    for target in targets:
        run.check(target.name, partial(run.same_bits, target, built))
    if "proof" in checks:
        run.check("proof", run.proof)
    if "counts" in checks:
        run.check("counts", partial(run.costs, record))
    for plant in PLANTS if "plants" in checks else ():
        run.check(f"planted {plant.name}", partial(catch, plant, builder, run.tapes))
    return run.failed


def run_profile(builder: Builder, name: str) -> None:
    """A workload wins over a scene of the same name."""
    tapes = {tape.name: tape for tape in export()}
    if name not in tapes:
        raise Failure(f"no workload or scene is named {name}; try {', '.join(tapes)}")
    profile(builder.one("firmware", M4), tapes[name])


def main() -> int:
    """The exit status."""
    args = parse()
    builder = Builder(rustup=not args.no_rustup)
    try:
        if args.profile:
            run_profile(builder, args.profile)
        elif failed := run_checks(builder, args.checks, args.record):
            raise Failure(f"failed: {', '.join(failed)}")
    except (Failure, OSError) as failure:
        print(f"scripts/cross: {failure}", file=sys.stderr)
        return 1
    return 0
