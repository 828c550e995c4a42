"""What can go wrong, each with one plain sentence for the GM."""


class HexmarchError(Exception):
    """Something was refused, and nothing changed."""


class InputError(HexmarchError, ValueError):
    """A file, name or number that makes no sense."""


class ForbiddenError(HexmarchError):
    """A well-formed order that the rules do not allow now."""


class StaleError(ForbiddenError):
    """An order given from a screen that has fallen behind the campaign."""


class CampaignFileError(HexmarchError):
    """A campaign file that cannot be read or written."""


def located(error: Exception) -> tuple[str, str]:
    """What msgspec found wrong, and the path to it, which is empty at the top."""
    fault, _, path = str(error).partition(" - at `$.")
    return fault.rstrip("."), path.rstrip("`")
