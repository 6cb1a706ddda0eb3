"""Has rustdoc describe the crates of a source tree as JSON."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from .build import Build
from .shell import Failure, folder, run

Json = Any

WORKSPACE = "Cargo.toml"
BEVY = "std-shim/bevy/Cargo.toml"


def describe(crate: str, arguments: list[str], package: Path, out: Path) -> Json:
    """Rustdoc's JSON for one crate."""
    # Only rustdoc is told that it may use unstable options: some build scripts run again when this variable changes.
    env = {"RUSTC_BOOTSTRAP": "1", "CARGO_MANIFEST_DIR": str(package)}
    run("rustdoc", *arguments, "-Zunstable-options", "--output-format=json", "-o", out, env=env)
    return json.loads((out / f"{crate}.json").read_text())


def crate_name(package: str) -> str:
    """What Rust code calls a package."""
    return package.replace("-", "_")


class Tree:
    """The published packages of the working tree or of a release."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.packages: dict[str, Json] = {}
        for manifest in WORKSPACE, BEVY:
            listed = run("cargo", "metadata", "--no-deps", "--format-version=1", "--manifest-path", root / manifest)
            self.packages |= {it["name"]: it for it in json.loads(listed)["packages"] if it["publish"] != []}

    def package(self, name: str) -> Json:
        """What `cargo metadata` says of a package."""
        if name not in self.packages:
            raise Failure(f"{self.root} has no published package {name}")
        return self.packages[name]

    def dependencies(self, name: str) -> list[Json]:
        """What a package's library can depend on."""
        return [it for it in self.package(name)["dependencies"] if it["kind"] is None]

    def features(self, wanted: Mapping[str, list[str]]) -> dict[str, set[str]]:
        """The features that a program gets by asking for these. Each package comes after those that it depends on."""
        found: dict[str, set[str]] = {}

        def add(name: str, features: list[str]) -> None:
            if name not in found:
                for it in self.dependencies(name):
                    if it["name"] in self.packages:
                        add(it["name"], it["features"] + ["default"] * it["uses_default_features"])
                found[name] = set()
            table = self.package(name)["features"]
            for feature in features:
                other, _, its_feature = feature.replace("?", "").partition("/")
                if its_feature and other in self.packages:
                    add(other, [its_feature])
                elif feature in table and feature not in found[name]:
                    found[name].add(feature)
                    add(name, table[feature])

        for name, features in wanted.items():
            add(name, features)
        return found

    def describe(self, wanted: Mapping[str, list[str]], build: Build, out: Path) -> dict[str, Json]:
        """The JSON of the wanted packages and of ours that they use. Other people's crates come from `build`."""
        features, documents = self.features(wanted), {}
        needed = {it["name"] for name in features for it in self.dependencies(name)}
        for name, enabled in features.items():
            documents[name] = self.describe_one(name, enabled, build, out)
            if name in needed:
                run("rustc", *self._arguments(name, enabled, build, out), "--emit=metadata", "--out-dir", out)
        return documents

    def describe_one(self, name: str, features: set[str], build: Build, out: Path) -> Json:
        """The JSON of a package, once `describe` has left those that it uses in `out`."""
        manifest = Path(self.package(name)["manifest_path"])
        return describe(crate_name(name), self._arguments(name, features, build, out), manifest.parent, out)

    def _arguments(self, name: str, features: set[str], build: Build, out: Path) -> list[str]:
        package, crate = self.package(name), crate_name(name)
        source = next(it["src_path"] for it in package["targets"] if it["name"] == crate)
        return [
            *(source, f"--crate-name={crate}", "--crate-type=lib", f"--edition={package['edition']}"),
            *("--cap-lints=allow", f"-Ldependency={folder(out)}", *build.search_path()),
            *self._externs(name, features, build, out),
            *(f'--cfg=feature="{feature}"' for feature in sorted(features)),
        ]

    def _externs(self, name: str, enabled: set[str], build: Build, out: Path) -> Iterator[str]:
        switched_on = {entry for feature in enabled for entry in self.package(name)["features"][feature]}
        for it in self.dependencies(name):
            crate = crate_name(it["name"])
            if it["name"] in self.packages:
                yield f"--extern={crate}={out}/lib{crate}.rmeta"
            elif not it["optional"] or f"dep:{it['name']}" in switched_on:
                yield f"--extern={crate_name(it['rename'] or crate)}={build.library(crate, it['req'])}"
