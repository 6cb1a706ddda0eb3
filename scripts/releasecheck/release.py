"""The sources of the releases, from git's history."""

import re
from dataclasses import dataclass
from pathlib import Path

from .shell import Failure, folder, run

LIST = Path(__file__).with_name("releases.txt")


@dataclass(frozen=True)
class Release:
    """A released commit, and a folder with its files."""

    name: str
    root: Path

    def pages(self) -> list[Path]:
        """The README and the pages of the manual."""
        return [self.root / "README.md", *sorted(self.root.glob("docs/**/*.md"))]

    def page(self, name: str) -> Path:
        """The page with this file name, in whichever folder of the manual this release keeps it."""
        found = [page for page in self.pages() if page.name == name]
        if len(found) != 1:
            raise Failure(f"the manual of {self.name} has {len(found)} pages named {name}, and should have one")
        return found[0]


def samples(page: Path, language: str) -> list[str]:
    """The page's blocks of code in one language."""
    return re.findall(rf"^```{language}\b[^\n]*\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def commits() -> list[str]:
    """The released commits."""
    listed = [line for line in LIST.read_text().splitlines() if line and not line.startswith("#")]
    if not listed:
        raise Failure(f"{LIST} lists no release")
    return listed


def extract(commit: str, work: Path) -> Release:
    """Writes a commit's files into a new folder in `work`."""
    name = commit[:7]
    try:
        run("git", "cat-file", "-e", f"{commit}^{{commit}}")
    except Failure as error:
        raise Failure(
            f"git's history lacks the release {name}, which {LIST.name} lists. "
            "This check needs a git clone; if it is a shallow one, run `git fetch --unshallow`."
        ) from error
    root, archive = folder(work / name), work / f"{name}.tar"
    run("git", "archive", "--output", archive, commit)
    run("tar", "-xf", archive, "-C", root)
    return Release(name, root)
