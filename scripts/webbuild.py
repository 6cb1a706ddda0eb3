"""Builds the npm package and its demo, and gets the tools that are missing for that."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from crosscheck.shell import ROOT, TOOLS, Command, Failure, output
from crosscheck.tools import fetch, has_prebuilt_core

SOURCE: Path = ROOT / "std-shim/web"
WORK: Path = Path(os.environ.get("CARGO_TARGET_DIR") or ROOT / "target").resolve() / "web"
DEMO: Path = WORK / "demo"
TARGET: str = "wasm32-unknown-unknown"
# conda-forge has no standard library for this target at 1.95.
CONDA_RUST: str = "1.96.0"


def run(command: Command, folder: Path = SOURCE, env: Mapping[str, str] | None = None) -> None:
    """Runs a program, which prints as it goes. It must succeed."""
    try:
        subprocess.run(command, cwd=folder, env={**os.environ, **(env or {})}, check=True)
    except FileNotFoundError:
        raise Failure(f"{command[0]} is not installed") from None
    except subprocess.CalledProcessError:
        raise Failure(f"`{' '.join(map(str, command))}` failed") from None


def node_tool(name: str) -> Path:
    """One of the package's development dependencies."""
    return SOURCE / "node_modules/.bin" / name


def rust_env() -> dict[str, str]:
    """Picks a toolchain that has the target: rustup's, or where that cannot download, conda-forge's."""
    env = {"CARGO_TARGET_DIR": str(WORK / "cargo")}
    prefix = TOOLS / f"rust-wasm-{CONDA_RUST}"
    if not prefix.is_dir() and has_prebuilt_core(TARGET, rustup=True):
        return env
    packages = [f"rust={CONDA_RUST}", f"rust-std-{TARGET}={CONDA_RUST}"]

    def install(draft: Path) -> None:
        output(["micromamba", "create", "-y", "-q", "-p", draft, "-c", "conda-forge", *packages])

    fetch(prefix, install)
    return env | {"PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def build_package(rust: Mapping[str, str]) -> Path:
    """Fills `dist`, and gives the packed tarball."""
    dist = SOURCE / "dist"
    run(["npm", "ci", "--ignore-scripts", "--prefer-offline", "--loglevel=error"])
    # Panic messages name their source files, and a page's visitors should not learn the builder's folders.
    flags = json.dumps([f"--remap-path-prefix={folder}=" for folder in (Path.home(), ROOT)], ensure_ascii=False)
    release = ["--release", "--target", TARGET, "--config", f"target.{TARGET}.rustflags={flags}"]
    run(["cargo", "build", "--locked", *release], env=rust)
    shutil.rmtree(dist, ignore_errors=True)
    module = WORK / "cargo" / TARGET / "release/dollygrip_web.wasm"
    run(["cargo", "run", "--locked", "-p", "dollygrip-web-bindgen", module, dist], env=rust)
    run([node_tool("tsc"), "-p", "tsconfig.package.json"])
    for licence in ROOT.glob("LICENSE-*"):
        shutil.copy(licence, dist)
    packed = json.loads(output(["npm", "pack", "--json", "--pack-destination", WORK], SOURCE))
    return WORK / str(packed[0]["filename"])


def bundle(entry: str, script: Path, *flags: str) -> None:
    """Makes one script of a TypeScript file and all that it imports, the module's bytes included."""
    loaders = ["--loader:.wasm=binary", "--loader:.toml=text"]
    run([node_tool("esbuild"), entry, "--bundle", f"--outfile={script}", "--log-level=warning", *loaders, *flags])


def build_demo() -> None:
    """Fills `DEMO`, from the package as last built."""
    shutil.rmtree(DEMO, ignore_errors=True)
    # A browser runs no ES module from a file, and a plain script has no `import.meta`.
    bundle("demo/src/main.ts", DEMO / "demo.js", "--minify", "--target=es2022", '--define:import.meta.url=""')
    for name in ("index.html", "style.css", "icon.svg"):
        shutil.copy(SOURCE / "demo" / name, DEMO)
    shutil.copy(SOURCE / "node_modules/three/LICENSE", DEMO / "LICENSE-three")
