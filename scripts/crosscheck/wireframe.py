"""Builds the example cartridge, plays it with the pad in mGBA, and checks what it logs and draws."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from . import mgba
from .build import Builder, host_program
from .shell import ROOT, WORK, Failure, output
from .targets import GBA

FOLDER: Path = ROOT / "benches/firmware/wireframe"
KEYS: tuple[str, ...] = ("A", "B", "Select", "Start", "Right", "Left", "Up", "Down", "R", "L")
WIDTH: int = 240
FRAMES_A_SECOND: int = 60
LEAST_DRAWN_A_SECOND: int = 15

# In centimetres.
Place = tuple[int, ...]


@dataclass(frozen=True)
class Move:
    """Keys that are held for so many frames. The screen is then saved under its name."""

    name: str
    frames: int
    keys: tuple[str, ...] = ()


MOVES: tuple[Move, ...] = (
    Move("start", 60),
    Move("swing", 8, ("R",)),
    Move("yard", 30),
    Move("swing-back", 8, ("L",)),
    Move("gateway", 200, ("Up",)),
    Move("circle", 240, ("R",)),
    Move("along", 120, ("Left",)),
    Move("back", 240, ("Down",)),
)


def solids() -> dict[str, list[tuple[float, float]]]:
    """The range on each axis of each object in the level."""
    ranges = {}
    for name, *lines in map(str.splitlines, (FOLDER / "level.obj").read_text(encoding="utf-8").split("\no ")[1:]):
        corners = [[100 * float(part) for part in line.split()[1:]] for line in lines if line.startswith("v ")]
        ranges[name] = [(min(axis), max(axis)) for axis in zip(*corners, strict=True)]
    return ranges


def check_path(heroes: list[Place], eyes: list[Place]) -> str:
    """The hero crosses the yard, and the eye follows, keeps out of the walls and has to come close to do so."""
    boxes = solids()
    yard = boxes.pop("walls")

    def inside(place: Place, box: list[tuple[float, float]]) -> bool:
        return all(low < part < high for part, (low, high) in zip(place, box, strict=True))

    chests: list[Place] = [(x, y + 125, z) for x, y, z in heroes]
    for name, places in (("hero", chests), ("eye", eyes)):
        for place in places:
            if not inside((place[0], 1, place[2]), yard) or any(inside(place, box) for box in boxes.values()):
                raise Failure(f"the {name} is in a wall at {place} cm")
    if min(z for _, _, z in heroes) > yard[2][0] + 100:
        raise Failure("the hero did not get through the gateway to the far wall")
    booms = [math.dist(chest, eye) / 100 for chest, eye in zip(chests, eyes, strict=True)]
    span = f"the eye is {min(booms):.1f} to {max(booms):.1f} m from the hero"
    if min(booms) > 2 or not 3.5 < max(booms) < 6:
        raise Failure(f"{span}, and should go from under 2 m by a wall to about 4 m in the open")
    return span


def check_screen(pixels: list[str]) -> None:
    """In the open there are a floor and walls, and a hero in the middle."""
    colours = [bytes.fromhex(pixel) for pixel in pixels]
    hero = [index % WIDTH for index, (blue, _, red) in enumerate(colours) if red and not blue]
    floor = sum(green > blue > red for blue, green, red in colours)
    walls = sum(blue > green for blue, green, _ in colours)
    if len(hero) < 100 or min(floor, walls) < 300 or any(abs(x - WIDTH // 2) > 30 for x in hero):
        raise Failure(f"the screen has {floor} pixels of floor, {walls} of wall, and {len(hero)} of a hero to centre")


def drive(builder: Builder) -> str:
    """Leaves the cartridge, and a picture of each move, in a folder."""
    output([host_program("dollygrip"), "bake", FOLDER / "level.obj", "-o", FOLDER / "level.dgl"])
    folder = WORK / "wireframe"
    folder.mkdir(parents=True, exist_ok=True)
    rom = mgba.cartridge(builder.one("wireframe", GBA), folder / "wireframe.gba")
    script = folder / "keys.txt"
    lines = (f"{it.frames} {sum(1 << KEYS.index(key) for key in it.keys)} {it.name}.png\n" for it in MOVES)
    script.write_text("".join(lines), encoding="utf-8")
    printed = output([*mgba.runner(), rom, "keys"], folder, stdin=script)

    logged = [tuple(map(int, re.findall(r"-?\d+", line))) for line in re.findall(r"^hero .*", printed, re.MULTILINE)]
    rate = len(logged) * FRAMES_A_SECOND // sum(move.frames for move in MOVES)
    if rate < LEAST_DRAWN_A_SECOND:
        raise Failure(f"it draws {rate} frames a second, which is under {LEAST_DRAWN_A_SECOND}")
    span = check_path([row[:3] for row in logged], [row[3:] for row in logged])
    check_screen(re.findall(r"^screen (.*)", printed, re.MULTILINE)[0].split())
    return f"{rate} frames a second; {span}"
