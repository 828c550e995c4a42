"""Where Hexmarch keeps what belongs to no one campaign file."""

import os
from pathlib import Path


def data_folder() -> Path:
    if named := os.environ.get("HEXMARCH_HOME"):
        return Path(named)
    from platformdirs import user_data_path

    return user_data_path("hexmarch", appauthor=False)
