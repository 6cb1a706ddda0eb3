"""Lists the public API of crates, from rustdoc's JSON and their manifests."""

import re
from collections.abc import Iterable, Iterator

from .build import series
from .crates import Json, Tree, crate_name
from .listing import Listing
from .names import Item, Names
from .syntax import Syntax, tagged

# Rustdoc also lists auto traits that stable Rust cannot name.
AUTO_TRAITS = {"Send", "Sync", "Unpin", "UnwindSafe", "RefUnwindSafe"}
# A C program has its header's numbers compiled in, so these cannot change. The revision and the limits may rise.
C_CONSTANT = re.compile(r"DG_(?!API_REVISION$|MOST_)")
# A number among an alias's arguments, such as those of `Director`, which may be given more room.
CAPACITY = re.compile(r"(?:(?<=<)|(?<=, ))\d+(?=[,>])")


class Api(Listing):
    """Everything that `cargo doc` shows of some crates. `earlier` is the version that it will be compared with."""

    def __init__(self, documents: Iterable[Json], earlier: "Api | None" = None) -> None:
        super().__init__()
        self.names: Names = Names(documents, earlier.names if earlier else None)
        for path, target in self.names.paths.items():
            name = target if isinstance(target, str) else self.names.chosen[target]
            if isinstance(target, Item) and name == path:
                self._item(path, target)
            else:
                self.offer(path, f"use {name}")

    def add_manifests(self, tree: Tree) -> None:
        """Adds each feature with those that it turns on, and the version of each dependency that the API shows."""
        text = " ".join(f"{subject} {' '.join(claims)}" for subject, claims in self.offers.items())
        shown = set(re.findall(r"(?<![:\w])(\w+)::", text) + re.findall(r"\buse (\w+)", text))
        listed = {root.crate for root in self.names.roots}
        for name, package in tree.packages.items():
            for feature in package["features"]:
                self.offer(f"feature {feature} of {name}", *tree.features({name: [feature]})[name])
            for it in tree.dependencies(name) if crate_name(name) in listed else []:
                if crate_name(it["name"]) in shown and it["name"] not in tree.packages:
                    self.offer(f"public dependency {it['name']}", series(it["req"]))

    def _syntax(self, item: Item) -> Syntax:
        return Syntax(lambda path: self.names.of(item, path["id"]))

    def _item(self, path: str, item: Item) -> None:
        (kind, it), syntax = tagged(item.json["inner"]), self._syntax(item)
        generics = syntax.generics(it["generics"]) if isinstance(it, dict) and "generics" in it else ""
        match kind:
            case "function":
                self.offer(path, syntax.function(it["header"], it["sig"], generics))
                self.offer(path, *["const"] * it["header"]["is_const"], *{"no_mangle"} & _attributes(item).keys())
            case "constant" | "assoc_const" | "static":
                self.offer(path, f"{kind}: {syntax.type(it['type'])}")
                if kind == "constant" and C_CONSTANT.match(item.json["name"]):
                    self.offer(path, f"= {it['const']['value'] or it['const']['expr']}")
            case "type_alias" | "assoc_type":
                bounds = f": {syntax.bounds(it['bounds'])}" if it.get("bounds") else ""
                target = f" = {CAPACITY.sub('_', syntax.type(it['type']))}" if it["type"] else ""
                self.offer(path, f"type{generics}{bounds}{target}")
            case "struct":
                self.offer(path, f"struct{generics}")
                self.offer(path, *(f"struct{syntax.generics(short)}" for short in _without_defaults(it["generics"])))
                self._fields(path, item, it["kind"])
                self._impls(item, it["impls"])
            case "enum":
                self.offer(path, f"enum{generics}")
                self._variants(path, item, it)
                self._impls(item, it["impls"])
            case "trait":
                self.offer(path, f"{'unsafe ' * it['is_unsafe']}trait{generics}: {syntax.bounds(it['bounds'])}")
                self._trait(path, item, it)
                self._impls(item, it["implementations"])
            case _:
                self.offer(path, kind)

    def _fields(self, path: str, item: Item, shape: Json) -> None:
        kind, it = tagged(shape)
        ids = it["fields"] if isinstance(it, dict) else it or []
        fields = {field.json["name"]: field.json["inner"]["struct_field"] for field in item.others(ids)}
        attributes = _attributes(item)
        layout = attributes.get("repr", {"kind": "rust"})
        if layout["kind"] != "rust":
            self.offer(path, f"repr({layout['kind']}), align {layout['align']}, packed {layout['packed']}")
        for place, (name, of_type) in enumerate(fields.items()):
            self.offer(f"{path}.{name}", self._syntax(item).type(of_type))
            if layout["kind"] == "c":
                self.offer(f"{path}.{name}", f"field number {place}")
        has_private = len(fields) < len(ids) or (isinstance(it, dict) and it["has_stripped_fields"])
        if layout["kind"] == "c" and [*fields][:1] == ["size"]:
            return  # The C API lets such a struct grow at its end.
        if not has_private and "non_exhaustive" not in attributes:
            self.offer(path, "built by a call" if kind == "tuple" else "built by a literal")
            self.demands[path] = set(fields)

    def _variants(self, path: str, item: Item, it: Json) -> None:
        variants = item.others(it["variants"])
        can_be_cast = all(variant.json["inner"]["variant"]["kind"] == "plain" for variant in variants)
        number = 0
        for variant in variants:
            name, inner = f"{path}::{variant.json['name']}", variant.json["inner"]["variant"]
            number = int(inner["discriminant"]["value"]) if inner["discriminant"] else number
            self.offer(name, f"{tagged(inner['kind'])[0]} variant", *[f"casts to {number}"] * can_be_cast)
            self._fields(name, variant, inner["kind"])
            number += 1
        if not it["has_stripped_variants"] and "non_exhaustive" not in _attributes(item):
            self.offer(path, "matched without a wildcard")
            self.demands[path] = {variant.json["name"] for variant in variants}

    def _trait(self, path: str, item: Item, it: Json) -> None:
        self.offer(path, *["usable as dyn"] * it["is_dyn_compatible"])
        required = set()
        for member in item.others(it["items"]):
            self._item(f"{path}::{member.json['name']}", member)
            kind, inner = tagged(member.json["inner"])
            if not inner[{"function": "has_body", "assoc_const": "value", "assoc_type": "type"}[kind]]:
                required.add(member.json["name"])
        is_sealed = "(private)" in self._syntax(item).bounds(it["bounds"])
        if not is_sealed:
            self.demands[path] = required

    def _impls(self, item: Item, ids: list[int]) -> None:
        syntax = self._syntax(item)
        for block in item.others(ids):
            it = block.json["inner"]["impl"]
            # A blanket impl of ours is listed once, with its trait.
            if it["blanket_impl"] or it["is_negative"]:
                continue
            if it["is_synthetic"] and it["trait"]["path"] not in AUTO_TRAITS:
                continue
            for owner, generics in self._spellings(item, it):
                self._impl(it, block.others(it["items"]), owner, f"in impl{syntax.generics(generics)}", syntax)

    def _spellings(self, item: Item, impl: Json) -> Iterator[tuple[str, Json]]:
        """The type of an impl and its generics, as written and then as each shorter way to name that type."""
        owner, struct = self._syntax(item).type(impl["for"]), item.json["inner"].get("struct")
        yield owner, impl["generics"]
        name, own = owner.partition("<")[0], [parameter["name"] for parameter in impl["generics"]["params"]]
        is_for_all = owner == f"{name}<{', '.join(own)}>" and not impl["generics"]["where_predicates"]
        if struct and is_for_all and name == self.names.chosen.get(item):
            for short in _without_defaults(struct["generics"]):
                yield f"{name}<{', '.join(parameter['name'] for parameter in short['params'])}>", short

    def _impl(self, impl: Json, members: list[Item], owner: str, header: str, syntax: Syntax) -> None:
        if impl["trait"] is None:
            for member in members:
                self._item(f"{owner}::{member.json['name']}", member)
                self.offer(f"{owner}::{member.json['name']}", header)
        elif "(private)" not in (subject := f"impl {syntax.path(impl['trait'])} for {owner}"):
            self.offer(subject, header)
            # The trait fixes the signatures of the other members.
            for member in members:
                if "assoc_type" in member.json["inner"]:
                    self._item(f"{subject}: {member.json['name']}", member)


def _without_defaults(generics: Json) -> Iterator[Json]:
    """For a struct whose parameters are all constants: its generics less each run of defaulted ones at the end."""
    constants = [parameter["kind"].get("const") for parameter in generics["params"]]
    for count in range(1, len(constants)) if all(constants) else ():
        if all(constant["default"] is not None for constant in constants[count:]):
            yield generics | {"params": generics["params"][:count]}


def _attributes(item: Item) -> dict[str, Json]:
    return dict(map(tagged, item.json["attrs"]))
