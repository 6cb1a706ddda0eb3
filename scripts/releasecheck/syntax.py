"""Writes the types and signatures of rustdoc's JSON as Rust."""

from collections.abc import Callable, Iterable

from .crates import Json
from .shell import Failure


def tagged(value: Json) -> tuple[str, Json]:
    """The name and the content of an enum's variant, as serde writes it."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def _angled(parts: Iterable[str]) -> str:
    joined = ", ".join(parts)
    return f"<{joined}>" if joined else ""


def _unknown(kind: str) -> Failure:
    return Failure(f"rustdoc's JSON has a `{kind}`, which {__file__} must learn to write")


class Syntax:
    """Leaves out what a caller cannot see, such as the names of parameters and how a type was imported."""

    def __init__(self, name_of: Callable[[Json], str]) -> None:
        self.name_of = name_of

    def type(self, value: Json) -> str:
        """A type."""
        kind, it = tagged(value)
        match kind:
            case "generic" | "primitive":
                return str(it)
            case "resolved_path":
                return self.path(it)
            case "tuple":
                return f"({', '.join(map(self.type, it))})"
            case "slice":
                return f"[{self.type(it)}]"
            case "array":
                return f"[{self.type(it['type'])}; {it['len']}]"
            case "borrowed_ref":
                lifetime = f"{it['lifetime']} " if it["lifetime"] else ""
                return f"&{lifetime}{'mut ' * it['is_mutable']}{self.type(it['type'])}"
            case "raw_pointer":
                return f"*{'mut' if it['is_mutable'] else 'const'} {self.type(it['type'])}"
            case "function_pointer":
                return self.function(it["header"], it["sig"], self._parameters(it["generic_params"]))
            case "impl_trait":
                return f"impl {self.bounds(it)}"
            case "dyn_trait":
                traits = [self.path(one["trait"]) for one in it["traits"]]
                return f"dyn {' + '.join(filter(None, [*traits, it['lifetime']]))}"
            case "qualified_path":
                of_trait = f" as {self.path(it['trait'])}" if it["trait"] else ""
                return f"<{self.type(it['self_type'])}{of_trait}>::{it['name']}{self._arguments(it['args'])}"
        raise _unknown(kind)

    def path(self, path: Json) -> str:
        """A named type or trait, with its arguments."""
        return self.name_of(path) + self._arguments(path["args"])

    def function(self, header: Json, signature: Json, generics: str) -> str:
        """A signature, without its `const`, which a function may gain."""
        abi = tagged(header["abi"])[0]
        qualifiers = "async " * header["is_async"] + "unsafe " * header["is_unsafe"]
        qualifiers += f'extern "{abi}" ' * (abi != "Rust")
        inputs = ", ".join("self: " * (name == "self") + self.type(it) for name, it in signature["inputs"])
        return f"{qualifiers}fn{generics}({inputs}){self._output(signature['output'])}"

    def generics(self, generics: Json) -> str:
        """Parameters, with their bounds and defaults, and any `where` clause."""
        clauses = ", ".join(sorted(map(self._predicate, generics["where_predicates"])))
        return self._parameters(generics["params"]) + (f"[where {clauses}]" if clauses else "")

    def bounds(self, bounds: Json) -> str:
        """Bounds, whose order does not matter."""
        return " + ".join(sorted(map(self._bound, bounds)))

    def _bound(self, bound: Json) -> str:
        kind, it = tagged(bound)
        match kind:
            case "trait_bound":
                return ("?" if it["modifier"] == "maybe" else "") + self.path(it["trait"])
            case "outlives":
                return str(it)
            case "use":
                return f"use<{', '.join(tagged(captured)[1] for captured in it)}>"
        raise _unknown(kind)

    def _predicate(self, predicate: Json) -> str:
        kind, it = tagged(predicate)
        match kind:
            case "bound_predicate":
                return f"{self.type(it['type'])}: {self.bounds(it['bounds'])}"
            case "lifetime_predicate":
                return f"{it['lifetime']}: {' + '.join(it['outlives'])}"
        raise _unknown(kind)

    def _parameters(self, parameters: Json) -> str:
        written = []
        for parameter in parameters:
            name, (kind, it) = parameter["name"], tagged(parameter["kind"])
            if kind == "lifetime":
                written.append(f"{name}: {' + '.join(it['outlives'])}".removesuffix(": "))
            elif kind == "const":
                # The default is a capacity, which may rise.
                written.append(f"const {name}: {self.type(it['type'])}" + " = _" * (it["default"] is not None))
            elif not it["is_synthetic"]:
                default = f" = {self.type(it['default'])}" if it["default"] else ""
                written.append(f"{name}: {self.bounds(it['bounds'])}".removesuffix(": ") + default)
        return _angled(written)

    def _arguments(self, arguments: Json) -> str:
        if arguments is None:
            return ""
        kind, it = tagged(arguments)
        match kind:
            case "angle_bracketed":
                constraints = [f"{one['name']} = {self._term(one['binding'])}" for one in it["constraints"]]
                return _angled([*map(self._term, it["args"]), *constraints])
            case "parenthesized":
                return f"({', '.join(map(self.type, it['inputs']))}){self._output(it['output'])}"
        raise _unknown(kind)

    def _term(self, term: Json) -> str:
        kind, it = tagged(term)
        match kind:
            case "lifetime":
                return str(it)
            case "type":
                return self.type(it)
            case "const" | "constant":
                return str(it["expr"])
            case "equality":
                return self._term(it)
            case "constraint":
                return f"impl {self.bounds(it)}"
        raise _unknown(kind)

    def _output(self, output: Json) -> str:
        return f" -> {self.type(output)}" if output else ""
