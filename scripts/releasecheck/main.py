"""The command line, and the order of the checks."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from . import c, plants, program, rust
from .api import Api
from .build import Build
from .crates import BEVY, Json, Tree
from .release import Release, commits, extract
from .shell import ROOT, Failure

Step = tuple[str, Callable[[], str]]

# The API is compared under each of these, since moving an item behind a feature also takes it away.
FEATURES: dict[str, dict[str, list[str]]] = {
    "every feature": {"dollygrip": ["default", "rapier"], "dollygrip-capi": ["default"]},
    "no feature": {"dollygrip": [], "dollygrip-capi": []},
    "the Bevy plugin": {"bevy_dollygrip": ["default"]},
}


@cache
def workspace() -> Build:
    """The libraries, with the features that `cargo test --workspace` gives their dependencies."""
    return Build("--workspace", "--test", "capi")


@cache
def host() -> Path:
    """The program, which cargo builds for any of its package's tests."""
    return Build("--workspace", "--test", "golden").programs["dollygrip"]


@cache
def bevy() -> Build:
    """The plugin and Bevy, with the features that the plugin's own tests are run with."""
    return Build("--manifest-path", BEVY, "--all-features")


@dataclass(frozen=True)
class Check:
    """The parts of the check for one release."""

    release: Release
    work: Path
    with_plants: bool

    def rust(self) -> Iterator[Step]:
        """The examples and the manual's samples."""
        arguments = self.release, Tree(self.release.root), workspace(), self.work / "rust"
        yield "Rust examples", partial(rust.examples, *arguments)
        yield "Rust in the manual", partial(rust.manual, *arguments)
        if self.with_plants:
            yield "breaks planted in Rust", partial(plants.in_rust, *arguments)

    def c(self) -> Iterator[Step]:
        """The C and C++ programs."""
        arguments = self.release, Tree(self.release.root), workspace(), self.work / "c"
        yield "C and C++", partial(c.programs, *arguments)
        if self.with_plants:
            yield "breaks planted in C", partial(plants.in_c, *arguments)

    def program(self) -> Iterator[Step]:
        """The manual's rigs, and the program's interface."""
        built, out = host(), self.work / "program"
        yield "rigs in the manual", partial(program.rigs, self.release, built, out)
        yield "flags, keys and columns", lambda: program.recorded(self.release).hold(program.interface(built, out))
        if self.with_plants:
            yield "breaks planted in the program", partial(plants.in_program, self.release, built, out)

    def api(self) -> Iterator[Step]:
        """The public items and features of the workspace's libraries."""
        yield from self._api("every feature", workspace())
        yield from self._api("no feature", workspace())
        if self.with_plants:
            yield "rules for the API", partial(plants.in_rules, self.work / "rules")

    def bevy(self) -> Iterator[Step]:
        """The plugin's page and its public items."""
        yield "Bevy's page", partial(rust.bevy_page, self.release, Tree(self.release.root), bevy(), self.work / "bevy")
        yield from self._api("the Bevy plugin", bevy())

    def _api(self, title: str, build: Build) -> Iterator[Step]:
        wanted, out, tree = FEATURES[title], self.work / title, Tree(ROOT)
        released = Tree(self.release.root).describe(wanted, build, out / "released")
        current = tree.describe(wanted, build, out / "current")

        def compare(documents: dict[str, Json]) -> str:
            before = Api(documents.values())
            after = Api(current.values(), before)
            before.add_manifests(Tree(self.release.root))
            after.add_manifests(tree)
            return before.hold(after)

        def compare_afresh() -> str:
            capi = Tree(self.release.root).describe_one("dollygrip-capi", set(), build, out / "released")
            return compare(released | {"dollygrip-capi": capi})

        yield f"public items, with {title}", partial(compare, released)
        if self.with_plants and title == "no feature":
            yield "breaks planted in the API", partial(plants.in_api, self.release, compare_afresh)


PARTS = {part.__name__: part for part in (Check.api, Check.rust, Check.c, Check.program, Check.bevy)}


def run_part(name: str, check: Check) -> bool:
    """Runs each step of a part, also after one has failed. Returns whether all passed."""
    passed, start = True, time.monotonic()
    for title, step in PARTS[name](check):
        try:
            print(f"{check.release.name}: {title}: {step()}, in {time.monotonic() - start:.0f} s", flush=True)
        except Failure as failure:
            print(f"{check.release.name}: {title}: FAILED\n{failure}", flush=True)
            passed = False
        start = time.monotonic()
    return passed


def main() -> int:
    """Returns the exit status."""
    parser = argparse.ArgumentParser(description="Checks that what was written for a release works with this tree.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--record", type=Path, metavar="PROGRAM", help="store the last release's flags and keys")
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]}; the parts are {', '.join(PARTS)}")
    try:
        with tempfile.TemporaryDirectory(prefix="check-release-") as temporary:
            work = Path(temporary)
            releases = [extract(commit, work) for commit in commits()]
            if options.record:
                print(f"wrote {program.record(releases[-1].name, options.record.resolve(), work)}")
                return 0
            checks = [Check(it, work / f"{it.name}-out", with_plants=it is releases[0]) for it in releases]
            passed = [run_part(part, check) for check in checks for part in options.parts or PARTS]
    except Failure as failure:
        print(f"check-release: {failure}", file=sys.stderr)
        return 1
    print("check-release passed" if all(passed) else "check-release failed")
    return 0 if all(passed) else 1
