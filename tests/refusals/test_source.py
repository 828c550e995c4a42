"""No code puts a validator's own message into a sentence."""

import ast
import re
from pathlib import Path

import hexmarch

VALIDATORS = re.compile(r"DecodeError|ValidationError|ValidationException|ParseError")


def quotes_its_error(handler):
    sentences = (x for x in ast.walk(handler) if isinstance(x, ast.FormattedValue))
    return any(ast.unparse(x.value) in (handler.name, f"str({handler.name})") for x in sentences)


def test_a_validators_error_is_never_quoted():
    quoting = [
        f"{path.name}:{node.lineno}"
        for path in Path(hexmarch.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ExceptHandler)
        and node.type
        and VALIDATORS.search(ast.unparse(node.type))
        and quotes_its_error(node)
    ]
    assert not quoting, "Read it with hexmarch.fields, or say what to do about it."
