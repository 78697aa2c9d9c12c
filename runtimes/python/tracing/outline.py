"""The functions that a program defines, and the names that each one uses."""

import ast


def outline(source: str) -> list[dict[str, object]]:
    functions = []
    for node in ast.parse(source, "program").body:
        if isinstance(node, ast.FunctionDef):
            functions.append(describe(node, None))
        elif isinstance(node, ast.ClassDef):
            functions += [describe(method, node.name) for method in node.body if isinstance(method, ast.FunctionDef)]
    return functions


def describe(function: ast.FunctionDef, owner: str | None) -> dict[str, object]:
    parameters = [parameter.arg for parameter in function.args.posonlyargs + function.args.args]
    is_static = any(ast.unparse(decorator) == "staticmethod" for decorator in function.decorator_list)
    if owner and not is_static:
        parameters = parameters[1:]
    called = [node.func for node in ast.walk(function) if isinstance(node, ast.Call)]
    return {
        "name": function.name,
        "class": owner,
        "parameters": parameters,
        "required": max(len(parameters) - len(function.args.defaults), 0),
        "calls": [ast.unparse(callee).split(".")[-1] for callee in called],
    }
