"""Builds and runs a release's Rust examples and the Rust samples of its manual."""

import json
import re
from pathlib import Path

from .build import Build
from .crates import Tree, crate_name
from .release import Release, samples
from .shell import Failure, folder, run

BEVY_PAGE = "bevy.md"


def example(source: Path, tree: Tree, build: Build, out: Path) -> str:
    """Runs an example in `out`, and its tests if it has any. Returns what it prints."""
    program = folder(out) / source.stem
    flags = [*_flags(tree, "dollygrip", build), "--cap-lints=allow", "-o", str(program)]
    if "#[test]" in source.read_text():
        run("rustc", source, "--test", *flags)
        run(program, cwd=out)
    run("rustc", source, *flags)
    # An example that takes an argument takes a folder to write to.
    return run(program, out, cwd=out)


def examples(release: Release, tree: Tree, build: Build, out: Path) -> str:
    """Runs the examples of the crate `dollygrip`."""
    sources = [Path(it["src_path"]) for it in tree.package("dollygrip")["targets"] if it["kind"] == ["example"]]
    if not sources:
        raise Failure(f"{release.name} has no examples")
    for source in sources:
        example(source, tree, build, out)
    return f"{len(sources)} examples"


def manual(release: Release, tree: Tree, build: Build, out: Path) -> str:
    """Runs the samples of every page but Bevy's."""
    return _doctests(
        [page for page in release.pages() if page.name != BEVY_PAGE], _flags(tree, "dollygrip", build), out
    )


def bevy_page(release: Release, tree: Tree, build: Build, out: Path) -> str:
    """Runs the samples of Bevy's page."""
    package = tree.package("bevy_dollygrip")
    flags = _flags(tree, "bevy_dollygrip", build)
    for it in package["dependencies"]:
        flags.append(f"--extern={crate_name(it['name'])}={build.library(crate_name(it['name']), it['req'])}")
    # Bevy's derive macros read the manifest.
    env = {"CARGO_MANIFEST_DIR": str(Path(package["manifest_path"]).parent)}
    return _doctests([release.page(BEVY_PAGE)], flags, out, env)


def _flags(tree: Tree, crate: str, build: Build) -> list[str]:
    edition = tree.package(crate)["edition"]
    return [f"--edition={edition}", f"--extern={crate}={build.library(crate)}", *build.search_path()]


def _doctests(pages: list[Path], flags: list[str], out: Path, env: dict[str, str] | None = None) -> str:
    # As one crate's doctests they are linked once, where each page by itself would link each sample.
    source = folder(out) / "manual.rs"
    modules = (
        f"#[doc = include_str!({json.dumps(str(page), ensure_ascii=False)})]\nmod {_word(page)}_{number} {{}}\n"
        for number, page in enumerate(pages)
    )
    source.write_text("".join(modules))
    printed = run("rustdoc", "--test", source, *flags, "--test-run-directory", out, env=env)
    passed = sum(map(int, re.findall(r"(\d+) passed", printed)))
    written = sum(len(samples(page, "rust")) for page in pages)
    if passed != written or passed == 0:
        raise Failure(f"the pages have {written} Rust samples, but {passed} ran:\n{printed}")
    return f"{passed} samples"


def _word(page: Path) -> str:
    return "page_" + re.sub(r"\W", "_", page.stem.lower())
