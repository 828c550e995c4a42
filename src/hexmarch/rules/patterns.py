"""Dotted paths that name settings, in which `*` is any one name: `terrain.*.dc`."""

from collections.abc import Iterable, Sequence


class Patterns:
    """Each names all that is under it too."""

    def __init__(self, dotted: Iterable[str]) -> None:
        self._patterns = [pattern.split(".") for pattern in dotted]
        self._firsts = {pattern[0] for pattern in self._patterns}

    def names_in(self, path: Sequence[str]) -> tuple[str, ...] | None:
        """What each `*` stands for, if one of them leads to this path."""
        if path[0] in self._firsts or "*" in self._firsts:
            for pattern in self._patterns:
                if len(pattern) <= len(path) and all(map(_fits, pattern, path)):
                    return tuple(x for want, x in zip(pattern, path, strict=False) if want == "*")
        return None

    def __contains__(self, path: Sequence[str]) -> bool:
        return self.names_in(path) is not None


def _fits(want: str, step: str) -> bool:
    return want in (step, "*")
