"""What can go wrong, each with one plain sentence for the GM."""

from collections.abc import Iterator
from contextlib import contextmanager


class HexmarchError(Exception):
    """Something was refused, and nothing changed."""


class InputError(HexmarchError, ValueError):
    """A file, name or number that makes no sense."""

    def __init__(self, sentence: str, *, typed: object = None) -> None:
        super().__init__(sentence)
        self.typed = typed
        """The value at fault, by which the field that holds it can be named."""


@contextmanager
def reading_typed(typed: object) -> Iterator[None]:
    """Whatever is found wrong meanwhile is the fault of this value, as it was typed."""
    try:
        yield
    except InputError as error:
        error.typed = typed
        raise


class FieldError(InputError):
    """A value that will not do for its field, such as `member.filled`."""

    def __init__(self, field: str, label: str, fault: str) -> None:
        super().__init__(f"“{label}”{fault}")
        self.field, self.label, self.fault = field, label, fault

    def __reduce__(self) -> tuple[type, tuple[str, str, str]]:
        return type(self), (self.field, self.label, self.fault)


class ForbiddenError(HexmarchError):
    """A well-formed order that the rules do not allow now."""


class StaleError(ForbiddenError):
    """An order given from a screen that has fallen behind the campaign."""


class UnconfirmedError(ForbiddenError):
    """An order that would take away the GM's own work. Given again with `force`, it does."""

    def __init__(self, lead: str, losses: list[str]) -> None:
        super().__init__(f"{lead}: {'; '.join(losses)}.")
        self.lead, self.losses = lead, losses


class CampaignFileError(HexmarchError):
    """A campaign file that cannot be read or written."""
