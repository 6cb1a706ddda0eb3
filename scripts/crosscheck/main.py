"""Picks the checks, and prints a line for each."""

import argparse
import hashlib
import sys
from collections.abc import Callable
from functools import partial

from . import counts, cproof, hot, small, tutorial, wireframe
from .build import Builder, Built, unwrap
from .plants import PLANTS, catch
from .play import Results, Tape, compare, export, play_all
from .profile import profile
from .proof import prove
from .shell import Failure
from .targets import GBA, M4, REFERENCE, TARGETS, Target

# The checks that play no tape.
TAPELESS: tuple[str, ...] = ("proof", "c-proof", "wireframe", "tutorial")
CHECKS: tuple[str, ...] = (*(target.name for target in TARGETS), *TAPELESS, "counts", "cycles", "plants")
# The checks that hold committed counts, and the target that each counts on.
COUNTED: dict[str, Target] = {"counts": M4, "cycles": GBA}


def parse() -> argparse.Namespace:
    """The command line."""
    parser = argparse.ArgumentParser(
        prog="scripts/cross",
        description="Plays every scene on nine CPUs and compares the bits; proves that there is no panic, float or "
        "heap; and counts the cost on Cortex-M4 and Game Boy Advance.",
        epilog="Missing tools go into the folder DOLLYGRIP_TOOLS, by default .tools. See docs/maintenance/cross-checks.md.",
    )
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"any of {', '.join(CHECKS)} (default: all)")
    parser.add_argument("--no-rustup", action="store_true", help="leave the toolchain alone, and build core from source")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--record", action="store_true", help="commit to `counts` and `cycles`, or the one named")
    only.add_argument("--profile", metavar="NAME", help="only profile a workload or a scene, on cortex-m4 or gba")
    parser.add_argument("--hot", action="store_true", help="first choose the Game Boy Advance's hot code anew")
    args = parser.parse_args()
    if unknown := [name for name in args.checks if name not in CHECKS]:
        parser.error(f"no check is named {unknown[0]}; try {', '.join(CHECKS)}")
    if args.profile and args.checks not in ([], [M4.name], [GBA.name]):
        parser.error(f"--profile runs no checks, and takes only {M4.name} or {GBA.name}")
    if args.record and not COUNTED.keys() & args.checks:
        args.checks += ["cycles"] if args.hot else COUNTED
    args.checks = set(args.checks or ([] if args.hot or args.profile else CHECKS))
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
        measured = counts.measure(self.results[M4], prove(self.builder)) | small.measure(self.builder)
        if record:
            counts.record(measured)
        return counts.check(measured, f"instructions a tick, and bytes, on {M4.name}")

    def cycles(self, built: Built, record: bool) -> str:
        """The same for Game Boy Advance."""
        if GBA.name in self.failed:
            raise Failure(f"{GBA.name} failed")
        measured = counts.cycles(self.results[GBA])
        if record:
            counts.record(measured)
        run = next(printed for tape, printed in self.results[GBA].items() if tape.name == "default_rig")
        late = f"{run['over_a_frame']} of default_rig's {int(run['ticks']):,} ticks take over a frame"
        return counts.check(measured, f"cycles a tick on {GBA.name}; {late}{hot.staleness(unwrap(built[GBA]))}")


def run_checks(builder: Builder, checks: set[str], record: bool) -> list[str]:
    """The names of those that fail."""
    names = checks | {target.name for name, target in COUNTED.items() if name in checks}
    # Samples and snapshots are compared with the reference, which the counts alone can do without.
    compared = any(target.name in checks for target in TARGETS)
    targets = [target for target in TARGETS if target.name in names or (compared and target == REFERENCE)]
    # These come first, since the export may have to wait for another build of the workspace.
    built = builder.all("firmware", targets)
    run = Run(builder, [] if checks <= set(TAPELESS) else export())
    for target in targets:
        run.check(target.name, partial(run.same_bits, target, built))
    if "proof" in checks:
        run.check("proof", run.proof)
    if "c-proof" in checks:
        run.check("c-proof", partial(cproof.prove, builder))
    if "wireframe" in checks:
        run.check("wireframe", partial(wireframe.drive, builder))
    if "tutorial" in checks:
        run.check("tutorial", partial(tutorial.follow, builder))
    if "counts" in checks:
        run.check("counts", partial(run.costs, record))
    if "cycles" in checks:
        run.check("cycles", partial(run.cycles, built, record))
    for plant in PLANTS if "plants" in checks else ():
        run.check(f"planted {plant.name}", partial(catch, plant, builder, run.tapes))
    return run.failed


def run_profile(builder: Builder, target: Target, name: str) -> None:
    """A workload wins over a scene of the same name."""
    tapes = {tape.name: tape for tape in export()}
    if name not in tapes:
        raise Failure(f"no workload or scene is named {name}; try {', '.join(tapes)}")
    (hot.profile if target == GBA else profile)(builder.one("firmware", target), tapes[name])


def main() -> int:
    """The exit status."""
    args = parse()
    builder = Builder(rustup=not args.no_rustup)
    try:
        if args.hot:
            print(f"{'hot code':<28}{hot.choose(builder.one('firmware', GBA), export(('training',)))}", flush=True)
        if args.profile:
            run_profile(builder, GBA if GBA.name in args.checks else M4, args.profile)
        elif args.checks and (failed := run_checks(builder, args.checks, args.record)):
            raise Failure(f"failed: {', '.join(failed)}")
    except (Failure, OSError) as failure:
        print(f"scripts/cross: {failure}", file=sys.stderr)
        return 1
    return 0
