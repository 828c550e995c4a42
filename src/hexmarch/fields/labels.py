"""What the screen calls each field."""

from functools import cache
from pathlib import Path

from hexmarch import words

ANYWHERE = "anywhere"


@cache
def declared() -> dict[str, dict[str, str]]:
    """The labels of fields, by the name of the class or route that has them."""
    import tomllib

    return tomllib.loads(Path(__file__).with_name("labels.toml").read_text("utf-8"))


def label(owner: type | str, key: str) -> str:
    """Its label under its class or a base of it, or else anywhere, or else its key as words."""
    names = [owner] if isinstance(owner, str) else [base.__name__ for base in owner.__mro__]
    found = (declared().get(name, {}).get(key) for name in (*names, ANYWHERE))
    return next(filter(None, found), words.sentence(key.replace("_", " ")))
