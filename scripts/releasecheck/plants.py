"""Shows that each part of the check can fail.

A break is a difference between a release and the working tree, so it can be planted on either side. These go into the
first release, whose text never changes, and cost no second build of the libraries.
"""

import re
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from . import c, program, rust
from .api import Api
from .build import Build
from .crates import Tree, describe
from .release import Release
from .shell import Failure, folder

CHANGES = Path(__file__).with_name("changes.rs")


@contextmanager
def edited(file: Path, old: str, new: str) -> Iterator[None]:
    """Replaces text in a file for a while."""
    text = file.read_text()
    if old not in text:
        raise Failure(f"cannot plant a break: {file} has no `{old}`")
    file.write_text(text.replace(old, new, 1))
    try:
        yield
    finally:
        file.write_text(text)


def must_fail(check: Callable[[], object], *causes: str) -> int:
    """Makes sure that the check fails, and for each of these causes. Returns their number."""
    try:
        check()
        said = "nothing"
    except Failure as failure:
        said = str(failure)
    for cause in causes:
        if cause not in said:
            raise Failure(f"a planted break went unnoticed. The check should have said `{cause}`, and said {said}")
    return len(causes)


def in_rules(out: Path) -> str:
    """Tries the comparison of APIs on each kind of change."""
    arguments = [str(CHANGES), "--edition=2024", "--cap-lints=allow"]
    before = Api([describe("changes", arguments, CHANGES.parent, out)])
    after = Api([describe("changes", [*arguments, "--cfg=later"], CHANGES.parent, out)], before)
    breaks = "\n".join(before.breaks(after))
    modules = [path.split("::")[1:] for path in before.offers if re.fullmatch(r"changes::\w+::\w+", path)]
    missed = [name for kind, name in modules if kind == "breaking" and not re.search(rf"::{name}\b", breaks)]
    if missed or not modules or "::harmless::" in breaks:
        raise Failure(f"of {CHANGES.name}, the check misses {missed} and reports:\n{breaks}")
    return f"{len(modules)} kinds of change judged rightly"


def in_api(release: Release, compare: Callable[[], object]) -> str:
    """Plants breaks in the crate `dollygrip-capi`, which `compare` must describe afresh."""
    capi = release.root / c.CAPI
    with (
        edited(capi / "src/lib.rs", "mod status;", "mod status;\npub fn planted() {}"),
        edited(capi / "src/status.rs", "dg_api_version() -> u32", "dg_api_version() -> u64"),
        edited(capi / "src/clock.rs", "pub step: f64,", "pub first: f64, pub step: f64,"),
        edited(capi / "Cargo.toml", "[features]", "[features]\nplanted = []"),
    ):
        causes = ["planted() has gone", "dg_api_version() has changed", "dg_frame.step has changed"]
        return _caught(must_fail(compare, *causes, "feature planted of dollygrip-capi has gone"))


def in_rust(release: Release, tree: Tree, build: Build, out: Path) -> str:
    """Plants a call of a missing function in an example, and a panic in a sample."""
    example, readme = release.root / "std-shim/examples/follow.rs", release.root / "README.md"
    with edited(example, "Rig::third_person()", "Rig::planted()"):
        count = must_fail(lambda: rust.example(example, tree, build, out), "named `planted`")
    alone = Release(release.name, folder(out / "readme"))
    (alone.root / readme.name).write_text(readme.read_text())
    with edited(alone.root / readme.name, "Rig::third_person()", 'Rig::from_toml("planted").unwrap()'):
        count += must_fail(lambda: rust.manual(alone, tree, build, out), "panicked")
    return _caught(count)


def in_c(release: Release, tree: Tree, build: Build, out: Path) -> str:
    """Plants a function that the library lacks in the header, and then swaps two fields of a struct."""
    header = release.root / c.CAPI / "include/dollygrip.h"
    with edited(header, "#define DG_OK 0", "#define DG_OK 0\n#define dg_camera_lock dg_planted"):
        count = must_fail(lambda: c.programs(release, tree, build, out), "dg_planted")
    with edited(header, "dg_vec2 mouse;", "dg_vec2  stick;"), edited(header, "dg_vec2 stick;", "dg_vec2 mouse;"):
        count += must_fail(lambda: c.programs(release, tree, build, out), "courtyard.c prints")
    return _caught(count)


def in_program(release: Release, real: Path, out: Path) -> str:
    """Plants an unknown setting in a rig, and renames a flag and a key in what the program prints."""
    with edited(release.page("authored-cameras.md"), "default_camera =", "planted ="):
        count = must_fail(lambda: program.rigs(release, real, out), "planted")
    altered = folder(out) / "altered"
    altered.write_text(f'#!/bin/sh\n{shlex.quote(str(real))} "$@" | sed "s/--tick-hz/--rate/; s/tunnels/other/"\n')
    altered.chmod(0o755)
    causes = ["run --tick-hz has gone", "run --json .tunnels has gone"]
    count += must_fail(lambda: program.recorded(release).hold(program.interface(altered, out)), *causes)
    return _caught(count)


def _caught(count: int) -> str:
    return f"{count} caught"
