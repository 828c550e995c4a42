"""What a reader has to tell the GM, kept short however much there is."""

from hexmarch.words import listed_some, printable, shortened

_EXAMPLES = 6


class Remarks:
    def __init__(self) -> None:
        self._examples: dict[str, dict[str, None]] = {}

    def add(self, sentence: str, example: str = "") -> None:
        """Say something once, with the first few cases of it. Give no full stop."""
        examples = self._examples.setdefault(sentence, {})
        if example:
            examples[example] = None

    def sentences(self) -> list[str]:
        said = []
        for sentence, examples in self._examples.items():
            most = _EXAMPLES - 1 if len(examples) > _EXAMPLES else _EXAMPLES
            shown = listed_some(list(examples)[:most], len(examples))
            said.append(f"{sentence}: {shown}." if examples else f"{sentence}.")
        return said


def quoted(text: str) -> str:
    """Somebody's text inside a sentence: short, and on one line."""
    return f"“{shortened(printable(text[:200]), 40)}”"
