"""Prints what the installed package makes public, a promise a line, for `api/python.txt`."""

import ast
from collections.abc import Iterator
from pathlib import Path

import janggi

PACKAGE = Path(janggi.__file__).parent
PROTOCOLS = {"__init__", "__new__", "__len__", "__contains__", "__eq__"}


def statements(*files: Path) -> list[ast.stmt]:
    return [node for file in files for node in ast.parse(file.read_bytes()).body]


def name_of(node: ast.stmt) -> str:
    if isinstance(node, (ast.ClassDef, ast.FunctionDef)):
        return node.name
    return ast.unparse(node.target) if isinstance(node, ast.AnnAssign) else "_"


def function(name: str, node: ast.FunctionDef) -> Iterator[str]:
    """A line for each parameter, so that a new one only adds a line."""
    marks = "".join(f"@{ast.unparse(mark)} " for mark in node.decorator_list)
    name += ".setter" if "setter" in marks else ""
    yield f"{marks}def {name} -> {ast.unparse(node.returns) if node.returns else None}"
    given = node.args
    by_place = [*given.posonlyargs, *given.args]
    defaults = [
        *[None] * (len(by_place) - len(given.defaults)),
        *given.defaults,
        *given.kw_defaults,
    ]
    for place, parameter in enumerate([*by_place, *given.kwonlyargs]):
        default = defaults[place]
        if parameter.annotation:
            kind = place if place < len(by_place) else "keyword"
            tail = f" = {ast.unparse(default)}" if default else ""
            yield f"parameter {name}({kind}) {ast.unparse(parameter)}{tail}"


def promises(name: str, node: ast.stmt, place: str = "") -> Iterator[str]:
    if isinstance(node, ast.FunctionDef):
        yield from function(name, node)
    elif isinstance(node, ast.ClassDef):
        yield f"class {name}({', '.join(map(ast.unparse, node.bases))})"
        fields = [member for member in node.body if isinstance(member, ast.AnnAssign)]
        for member in node.body:
            if not name_of(member).startswith("_") or name_of(member) in PROTOCOLS:
                place = f"({fields.index(member)})" if isinstance(member, ast.AnnAssign) else ""
                yield from promises(f"{name}.{name_of(member)}", member, place)
    elif isinstance(node, ast.AnnAssign):
        if ast.unparse(node.annotation) != "TypeAlias" or not node.value:
            yield f"value {name}{place}: {ast.unparse(node.annotation)}"
        elif ast.unparse(node.value).startswith("Literal"):
            words = (word for word in ast.walk(node.value) if isinstance(word, ast.Constant))
            yield from (f"word {name}: {ast.unparse(word)}" for word in words)
        else:
            yield f"type {name} = {ast.unparse(node.value)}"


def main() -> None:
    defined = {name_of(node): node for node in statements(*sorted(PACKAGE.glob("_*.py*")))}
    for name in janggi.__all__:
        print(*promises(name, defined[name]), sep="\n")
    for node in statements(PACKAGE / "pettingzoo.py"):
        if not name_of(node).startswith("_"):
            print(*promises(f"pettingzoo.{name_of(node)}", node), sep="\n")


if __name__ == "__main__":
    main()
