"""What cargo builds of the working tree.

The rest of the check hands these files to rustc and rustdoc itself. Given a release's workspace, cargo would build
rapier3d and Bevy over again.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from .shell import Failure, run


def series(version: str) -> str:
    """The part of a version, or of a requirement, that compatible versions share: `1` or `0.36`."""
    numbers = version.lstrip("^=~").split(".")
    return ".".join(numbers[:2]) if numbers[0] == "0" else numbers[0]


@dataclass(frozen=True)
class Artifact:
    """The files of one compiled target."""

    name: str
    version: str
    features: list[str]
    files: list[Path]


class Build:
    """The result of a `cargo test --no-run`, which after `cargo test` has nothing to do."""

    def __init__(self, *options: str) -> None:
        printed = run("cargo", "test", "--quiet", "--no-run", "--message-format=json-render-diagnostics", *options)
        self.artifacts: list[Artifact] = []
        self.programs: dict[str, Path] = {}
        for message in map(json.loads, printed.splitlines()):
            if message["reason"] != "compiler-artifact" or message["profile"]["test"]:
                continue
            name, version = message["target"]["name"], message["package_id"].replace("#", "@").rsplit("@")[-1]
            if message["executable"]:
                self.programs[name] = Path(message["executable"])
            else:
                self.artifacts.append(Artifact(name, version, message["features"], [*map(Path, message["filenames"])]))

    def library(self, name: str, requirement: str = "*", suffix: str = ".rlib") -> Path:
        """A crate's file. Of several, it is the one that meets the requirement and has the most features."""
        found = [
            (series(artifact.version) == series(requirement), len(artifact.features), file)
            for artifact in self.artifacts
            for file in artifact.files
            if artifact.name == name and file.suffix == suffix
        ]
        if not found:
            raise Failure(f"the release needs a {suffix} file of the crate {name}, and the working tree builds none")
        return max(found)[2]

    def search_path(self) -> list[str]:
        """The flags by which rustc finds what the libraries depend on."""
        folders = {file.parent for artifact in self.artifacts for file in artifact.files if file.suffix == ".rmeta"}
        return [f"-Ldependency={folder}" for folder in sorted(folders)]
