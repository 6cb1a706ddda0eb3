"""Holds the program `dollygrip` to a release's rig samples, flags, JSON keys and trace columns."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from .crates import Json
from .listing import Listing
from .release import Release, samples
from .shell import Failure, folder, run

RECORDS = Path(__file__).with_name("programs")

# The built-in scenes may change, so the check has its own. The camera looks away from the hero, for `audit` to find.
FILES = {
    "level.obj": "o floor\nv -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n",
    "walk.csv": "t,x,y,z,stick_x\n0,0,0,0,0.5\n2,0,0,-8,0\n",
    "away.toml": 'version = 1\n[[camera]]\nname = "away"\n'
    'behaviour = { kind = "fixed", position = [0, 3, -40], track = false }\n',
}
WALK = ["--level", "level.obj", "--walk", "walk.csv"]
JSON_COMMANDS = [
    ["run", *WALK, "--rig", "away.toml", "--record", "run.dgp", "--trace", "run.csv"],
    ["compare", "shoulder", *WALK],
    ["profile", *WALK],
    ["replay", "run.dgp", "--level", "level.obj", "--rig", "arena", "--trace", "replay.csv"],
    ["inspect", "level.obj"],
    ["audit", "level.obj", "--rig", "away.toml", "--walks", "1", "--seconds", "3"],
]
# The keys of these objects are whatever happened in the run.
TALLIES = (".counts", ".warnings")
NOT_PROMISED = {"play --probe"}


def rigs(release: Release, program: Path, out: Path) -> str:
    """Runs each rig of the manual along a walk. The manual's only other TOML is a scene, which is not promised."""
    _write_files(out)
    count = 0
    for page in release.pages():
        for number, text in enumerate(samples(page, "toml"), 1):
            if re.search(r"^version = ", text, re.MULTILINE):
                rig = out / f"{page.stem}-{number}.toml"
                rig.write_text(text)
                _write_level_of(text, out)
                run(program, "run", *WALK, "--rig", rig.name, "--fail-on", "frames<100", cwd=out)
                count += 1
    if count == 0:
        raise Failure(f"the manual of {release.name} has no rigs")
    return f"{count} rigs"


def interface(program: Path, out: Path) -> Listing:
    """The program's commands and flags, the keys and types of its JSON, and the columns of its traces."""
    listing = Listing()
    commands = re.findall(r"^  ([a-z][\w-]*)  ", run(program, "--help"), re.MULTILINE)
    for command in filter(lambda command: command != "help", commands):
        listing.offer(command)
        flags = re.findall(
            r"^ +(?:(-\w), )?(--[\w-]+)((?: <\S+>)*)(.*(?:\n {8,}.*)*)", run(program, command, "-h"), re.MULTILINE
        )
        for short, flag, values, help_text in flags:
            choices = re.findall(r"\w+", "".join(re.findall(r"\[possible values: (.*?)\]", help_text)))
            if f"{command} {flag}" not in NOT_PROMISED:
                listing.offer(f"{command} {flag}", f"{values.count('<')} values", *choices, *filter(None, [short]))
    _write_files(out)
    for words in JSON_COMMANDS:
        for key, value in _keys(f"{words[0]} --json ", json.loads(run(program, *words, "--json", cwd=out))):
            listing.offer(key, *[type(value).__name__] * (value is not None))
    for command in "run", "replay":
        for place, column in enumerate((out / f"{command}.csv").read_text().splitlines()[0].split(",")):
            listing.offer(f"{command} --trace {column}", f"column {place}")
    return listing


def record(name: str, program: Path, out: Path) -> Path:
    """Stores the interface of a release's program, which would take minutes to build for each check."""
    file, offers = RECORDS / f"{name}.txt", interface(program, out).offers
    file.write_text("".join("\t".join([subject, *sorted(offers[subject])]) + "\n" for subject in sorted(offers)))
    return file


def recorded(release: Release) -> Listing:
    """The interface of a release's program."""
    file, listing = RECORDS / f"{release.name}.txt", Listing()
    if not file.exists():
        raise Failure(
            f"there is no {file}. Build the release's program, and run `scripts/check-release --record PROGRAM`"
        )
    for line in file.read_text().splitlines():
        listing.offer(*line.split("\t"))
    return listing


def _write_files(out: Path) -> None:
    for name, text in FILES.items():
        (folder(out) / name).write_text(text)


def _write_level_of(rig: str, out: Path) -> None:
    """If the rig takes nodes from a level, writes one in which each is an empty with two children."""
    for level in re.findall(r'^level = "([\w.-]+)"', rig, re.MULTILINE):
        nodes: list[Json] = []
        for name in sorted(set(re.findall(r'\bnode = "(.*?)"', rig))):
            nodes.append({"name": name, "translation": [0, 2, 4], "children": [len(nodes) + 1, len(nodes) + 2]})
            nodes += [{"name": f"{name}{x}", "translation": [x, 0, 0]} for x in (1, 2)]
        scenes = [{"nodes": [*range(0, len(nodes), 3)]}]
        (out / level).write_text(json.dumps({"asset": {"version": "2.0"}, "scenes": scenes, "nodes": nodes}))


def _keys(path: str, value: Json) -> Iterator[tuple[str, Json]]:
    yield path.strip(), value
    if isinstance(value, list):
        for element in value:
            yield from _keys(f"{path}[]", element)
    elif isinstance(value, dict) and not path.endswith(TALLIES):
        for key, element in value.items():
            yield from _keys(f"{path}.{key}", element)
