"""Writing a file so that it appears whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hexmarch.errors import CampaignFileError


@contextmanager
def written_whole(path: Path, *, replace: bool) -> Iterator[Path]:
    """Gives an empty draft beside `path`, which takes that name if all goes well."""
    draft = path.absolute().parent / f".hexmarch-{os.urandom(6).hex()}.part"
    try:
        if not replace and os.path.lexists(path):
            raise FileExistsError
        if path.exists() and not path.is_file():
            raise CampaignFileError(f"Cannot write {path}: it is not a file.")
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            if not replace:
                # Claim the name first, in case another program has taken it meanwhile.
                path.touch(exist_ok=False)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError as error:
        raise CampaignFileError(f"{path} already exists. Choose another name.") from error
    except OSError as error:
        raise CampaignFileError(f"Cannot write {path}: {error.strerror or error}.") from error
