"""The browser's own modules, joined into one script that imports nothing.

A screen opens far sooner with one request than with two hundred, and an atlas, opened from a file,
cannot import at all. Each module becomes a function, which is run after those that it imports.
Only the forms of `import` and `export` that mean just the same that way are taken.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path

# Each begins at a line's break, which is found several times sooner than `^` is.
_IMPORT = re.compile(r'\nimport (?:(\w+|\{[^}]*\}) from )?"(\.[^"]+)";')
_EXPORT = re.compile(r"\nexport (?=(?:async function|function\*?|class|const) (\w+))")
_DEFAULT = re.compile(r"\nexport default (?=function|\{)")
_LEFT_OVER = re.compile(r"\n(?:import|export)\b.*"), re.compile(r"import\.meta")
_ENDS_A_SCRIPT = re.compile(r"<(?:/script|!--)", re.IGNORECASE)


def one_script(
    main: Path,
    *,
    rewritten: Mapping[Path, str] | None = None,
    in_place_of_globals: Path | None = None,
) -> str:
    """`main` and all that it imports, with the text in `rewritten` in place of those files'.

    Each module sees the exports of `in_place_of_globals` as globals.
    """
    parts: list[str] = []
    modules: dict[str, str] = {}
    """The name that each one's exports go by."""

    def take(folder: Path, address: str) -> str:
        """Most imports are of a module taken already, for which a `Path` takes too long to make."""
        if (key := os.path.normpath(f"{folder}/{address}")) not in modules:
            path = Path(key)
            text, beside = (rewritten or {}).get(path) or path.read_text("utf-8"), path.parent
            source = _IMPORT.sub(lambda x: _binding(x[1], take(beside, x[2])), f"\n{text}")
            body, exports = _without_exports(source, path)
            name = modules[key] = f"${len(modules)}"
            parts.append(f"// {beside.name}/{path.name}")
            parts.append(f"const {name} = await (async function () {{{body}")
            parts.append(f"return {exports};\n}})();")
            if path == in_place_of_globals:
                parts.append(f"const {exports} = {name};")
        return modules[key]

    if in_place_of_globals:
        take(in_place_of_globals.parent, in_place_of_globals.name)
    take(main.parent, main.name)
    return "\n".join(['"use strict";', "(async function () {", *parts, "})();"])


def _binding(names: str | None, module: str) -> str:
    if names is None:
        return ""
    pattern = names.replace(" as ", ": ") if names.startswith("{") else f"{{ $default: {names} }}"
    return f"\nconst {pattern} = {module};"


def _without_exports(source: str, path: Path) -> tuple[str, str]:
    """Its statements, and an object of all that it exports."""
    names = _EXPORT.findall(source) + ["$default"] * bool(_DEFAULT.search(source))
    body = _DEFAULT.sub("\nconst $default = ", _EXPORT.sub("\n", source))
    for pattern in (*_LEFT_OVER, _ENDS_A_SCRIPT):
        if left := pattern.search(body):
            raise ValueError(f"{path.name} cannot be joined, for it has: {left[0].strip()}")
    return body, f"{{ {', '.join(names)} }}"
