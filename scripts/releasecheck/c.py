"""Builds and runs a release's C and C++ programs."""

from pathlib import Path

from . import rust
from .build import Build
from .crates import Tree
from .release import Release, samples
from .shell import ROOT, Failure, folder, run

CAPI = "std-shim/capi"


def programs(release: Release, tree: Tree, build: Build, out: Path) -> str:
    """Runs each with the release's header and the new libraries, and compiles each with the new header too."""
    static, shared = (build.library("dollygrip_capi", suffix=suffix) for suffix in (".a", ".so"))
    capi, sources = release.root / CAPI, _sources(release, folder(out))
    in_rust = rust.example(capi / "examples/courtyard.rs", tree, build, out)
    arguments = {"courtyard": ["courtyard.dgr", "courtyard.dgl", "door.dgl"], "tests": ["std"]}
    for name, files in sources.items():
        run(*_compiler(files), "-fsyntax-only", "-I", ROOT / CAPI / "include", *files)
        for library in static, shared:
            printed = run(link(files, capi / "include", library, out / f"{name}-c"), *arguments.get(name, []), cwd=out)
            # Both hashes are from the new library, so they agree under any behaviour version.
            if name == "courtyard" and printed != in_rust:
                raise Failure(f"courtyard.c prints {printed.strip()}, but courtyard.rs prints {in_rust.strip()}")
    return f"{len(sources)} programs"


def link(files: list[Path], include: Path, library: Path, program: Path) -> Path:
    """Builds a program. The stack protector stops it if the library writes past a struct that has since grown."""
    libraries = [str(library), f"-Wl,--gc-sections,-rpath,{library.parent}", "-lpthread", "-ldl", "-lm"]
    run(*_compiler(files), "-fstack-protector-all", "-I", include, *files, *libraries, "-o", program)
    return program


def _compiler(files: list[Path]) -> list[str]:
    language = ["c++", "-std=c++17"] if files[0].suffix == ".cpp" else ["cc", "-std=c99"]
    return [*language, "-Werror"]


def _sources(release: Release, out: Path) -> dict[str, list[Path]]:
    capi = release.root / CAPI
    sources = {file.stem: [file] for file in sorted(capi.glob("examples/*")) if file.suffix in (".c", ".cpp")}
    sources["tests"] = sorted(capi.glob("tests/c/*.c"))
    for page in release.pages():
        for number, sample in enumerate(samples(page, "c"), 1):
            file = out / f"{page.stem}-{number}.c"
            file.write_text(sample)
            sources[file.stem] = [file]
    return sources
