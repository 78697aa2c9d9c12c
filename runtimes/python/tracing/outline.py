"""What can be told about a program without running it. `crates/trace/src/outline.rs` describes the fields."""

import ast
import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from .program import Program

SHORTEST_LIST = 4

type Definition = ast.FunctionDef | ast.AsyncFunctionDef
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def outline(program: Program) -> dict[str, object]:
    def lines_of(*kinds: type[ast.stmt]) -> list[int]:
        return sorted({node.lineno for node in program.nodes if isinstance(node, kinds)})

    lists = [node for node in program.nodes if isinstance(node, (ast.List, ast.Tuple))]
    written_out = [node for node in lists if isinstance(node.ctx, ast.Load) and len(node.elts) >= SHORTEST_LIST]
    written_out.sort(key=lambda node: (node.lineno, node.col_offset))
    return {
        "functions": list(functions_in(program.tree)),
        "literals": describe_literals(program),
        "list_lengths": [len(node.elts) for node in written_out],
        "tests": lines_of(ast.If),
        "exits": lines_of(ast.Return, ast.Break),
        "raises": lines_of(ast.Raise, ast.Assert),
    }


def functions_in(scope: ast.AST, owner: str | None = None) -> Iterator[dict[str, Any]]:
    """Describes the functions and methods of one scope, including those inside an `if`, a `try` or the like."""
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, DEFINITIONS):
            yield describe_function(node, owner)
        elif isinstance(node, ast.ClassDef):
            if owner is None:
                yield from methods_of(node)
        elif not isinstance(node, ast.expr):
            yield from functions_in(node, owner)


def methods_of(definition: ast.ClassDef) -> list[dict[str, Any]]:
    methods = list(functions_in(definition, definition.name))
    if "dataclass" in decorators_of(definition) and not any(method["is_constructor"] for method in methods):
        return [describe_dataclass(definition), *methods]
    return methods


def describe_function(function: Definition, owner: str | None) -> dict[str, Any]:
    parameters = [parameter.arg for parameter in function.args.posonlyargs + function.args.args]
    decorators = decorators_of(function)
    if owner and "staticmethod" not in decorators:
        parameters = parameters[1:]
    called = [last_name(node.func) for node in ast.walk(function) if isinstance(node, ast.Call)]
    return {
        "name": function.name,
        "line": function.lineno,
        "class": owner,
        "is_static": owner is not None and ("staticmethod" in decorators or "classmethod" in decorators),
        "is_constructor": owner is not None and function.name == "__init__",
        "parameters": parameters,
        "required": max(len(parameters) - len(function.args.defaults), 0),
        "calls": [name for name in called if name],
    }


def describe_dataclass(definition: ast.ClassDef) -> dict[str, Any]:
    """Describes the constructor that `@dataclass` generates."""
    fields = [node for node in definition.body if isinstance(node, ast.AnnAssign)]
    return {
        "name": "__init__",
        "line": definition.lineno,
        "class": definition.name,
        "is_static": False,
        "is_constructor": True,
        "parameters": [last_name(field.target) for field in fields],
        "required": sum(field.value is None for field in fields),
        "calls": [],
    }


def decorators_of(definition: Definition | ast.ClassDef) -> list[str]:
    return [last_name(node.func if isinstance(node, ast.Call) else node) for node in definition.decorator_list]


def last_name(node: ast.expr) -> str:
    """Gives `size` for both `size` and `self.size`, and nothing for any other expression."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def describe_literals(program: Program) -> list[dict[str, object]]:
    parameters = parameters_by_name(program)
    roles: dict[ast.expr, tuple[str, str]] = {}
    for node in program.nodes:
        if isinstance(node, ast.Call):
            role, named = "Argument", arguments_of(node, parameters)
        elif isinstance(node, ast.Compare):
            role, named = "Compared", comparisons_in(node)
        else:
            role, named = "Constant", constants_in(node)
        roles.update({value: (role, name) for name, value in named if name})

    described: list[dict[str, object]] = []
    for literal in program.literals:
        role, name = roles.get(literal, ("Other", ""))
        described.append({"value": literal.value, "line": literal.lineno, "role": role, "name": name})
    return described


def parameters_by_name(program: Program) -> dict[str, list[str]]:
    """The parameters of each function and class that the program defines, by the name with which it is called."""
    classes = [node for node in program.nodes if isinstance(node, ast.ClassDef)]
    members = {member for definition in classes for member in definition.body}
    functions = [node for node in program.nodes if isinstance(node, DEFINITIONS) and node not in members]
    described = [method for definition in classes for method in methods_of(definition)]
    described += [describe_function(function, None) for function in functions]
    return {item["class" if item["is_constructor"] else "name"]: item["parameters"] for item in described}


def arguments_of(call: ast.Call, parameters: dict[str, list[str]]) -> Iterable[tuple[str, ast.expr]]:
    callee = last_name(call.func)
    if callee in parameters:
        yield from zip(parameters[callee], itertools.takewhile(lambda node: type(node) is not ast.Starred, call.args))
        yield from ((keyword.arg or "", keyword.value) for keyword in call.keywords)


def comparisons_in(comparison: ast.Compare) -> Iterable[tuple[str, ast.expr]]:
    for left, right in itertools.pairwise([comparison.left, *comparison.comparators]):
        yield last_name(left), right
        yield last_name(right), left


def constants_in(node: ast.AST) -> Iterable[tuple[str, ast.expr]]:
    if isinstance(node, ast.Assign):
        yield from assignments(node.targets[0], node.value)
    elif isinstance(node, (ast.AnnAssign, ast.NamedExpr)) and node.value:
        yield from assignments(node.target, node.value)
    elif isinstance(node, ast.arguments):
        positional = zip(reversed(node.posonlyargs + node.args), reversed(node.defaults))
        for parameter, default in [*positional, *zip(node.kwonlyargs, node.kw_defaults)]:
            if default:
                yield parameter.arg, default


def assignments(target: ast.expr, value: ast.expr) -> Iterable[tuple[str, ast.expr]]:
    """Pairs each name in an assignment with its value, also in `n, count = 8, 0`."""
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple) and len(target.elts) == len(value.elts):
        for inner_target, inner_value in zip(target.elts, value.elts):
            yield from assignments(inner_target, inner_value)
    else:
        yield last_name(target), value
