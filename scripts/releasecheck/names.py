"""The paths by which a user can reach the items of some crates."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from .crates import Json
from .syntax import tagged

# Rust lets a module, a function and a macro share a name.
_SUFFIXES = {"function": "()", "macro": "!"}


@dataclass(frozen=True)
class Item:
    """An item of rustdoc's JSON."""

    crate: str
    id: int
    document: Json = field(compare=False, repr=False)

    @property
    def json(self) -> Json:
        """Its entry in the document."""
        return self.document["index"][str(self.id)]

    def others(self, ids: Iterable[int | None]) -> list["Item"]:
        """Items of the same crate, less those that rustdoc hides."""
        return [
            Item(self.crate, id, self.document) for id in ids if id is not None and str(id) in self.document["index"]
        ]


class Names:
    """Gives each item one name, whichever private module it is in and however many paths lead to it."""

    def __init__(self, documents: Iterable[Json], earlier: "Names | None" = None) -> None:
        self.roots = [Item(it["index"][str(it["root"])]["name"], it["root"], it) for it in documents]
        self._defined = {
            (entry["kind"], *entry["path"]): item
            for root in self.roots
            for id, entry in root.document["paths"].items()
            if entry["crate_id"] == 0
            for item in root.others([int(id)])
        }
        # What each public path leads to: an item of ours, or the name of another crate's.
        self.paths: dict[str, Item | str] = {}
        for root in self.roots:
            self.paths |= self._exports(root.crate, root)

        routes: defaultdict[Item, list[str]] = defaultdict(list)
        for path, target in self.paths.items():
            if isinstance(target, Item):
                routes[target].append(path)
        # An item keeps the name that it had in the earlier version, even if it has gained a shorter path.
        kept = set(earlier.chosen.values()) if earlier else set()
        self.chosen: dict[Item, str] = {
            item: min(paths, key=lambda path: (path not in kept, path.count("::"), path))
            for item, paths in routes.items()
        }

    def of(self, near: Item, id: int) -> str:
        """The name of what `id` stands for in the crate of `near`."""
        target = self.resolve(near, id)
        if isinstance(target, str):
            return target
        return self.chosen.get(target, f"(private) {target.json['name']}")

    def resolve(self, near: Item, id: int) -> Item | str:
        """What `id` stands for in the crate of `near`: an item of ours, or else a name."""
        entry = near.document["paths"].get(str(id))
        if entry is None or entry["crate_id"] == 0:
            if local := near.others([id]):
                return local[0]
            return f"(private) {entry['path'][-1] if entry else ''}"
        if item := self._defined.get((entry["kind"], *entry["path"])):
            return item
        ours = any(root.crate == entry["path"][0] for root in self.roots)
        return f"(private) {entry['path'][-1]}" if ours else "::".join(entry["path"])

    def _exports(self, prefix: str, module: Item) -> Iterator[tuple[str, Item | str]]:
        for child in module.others(module.json["inner"]["module"]["items"]):
            kind, it = tagged(child.json["inner"])
            if kind == "use":
                target = it["source"] if it["id"] is None else self.resolve(child, it["id"])
                if it["is_glob"] and isinstance(target, Item) and "module" in target.json["inner"]:
                    yield from self._exports(prefix, target)
                else:
                    yield from self._export(f"{prefix}::{'*' * it['is_glob']}{it['name']}", target)
            elif kind == "extern_crate":
                yield f"{prefix}::{child.json['name']}", it["name"]
            elif kind != "impl" and not (kind == "module" and it["is_stripped"]):
                yield from self._export(f"{prefix}::{child.json['name']}", child)

    def _export(self, path: str, target: Item | str) -> Iterator[tuple[str, Item | str]]:
        if target in self.roots:
            # Its items are listed under its own name.
            yield path, target.crate if isinstance(target, Item) else target
            return
        kind = tagged(target.json["inner"])[0] if isinstance(target, Item) else ""
        yield path + _SUFFIXES.get(kind, ""), target
        if isinstance(target, Item) and kind == "module":
            yield from self._exports(path, target)
