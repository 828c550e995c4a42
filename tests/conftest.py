import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def samples():
    """A folder of other people's maps, which the project does not ship."""
    folder = os.environ.get("HEXMARCH_SAMPLES")
    if not folder:
        pytest.skip("HEXMARCH_SAMPLES names no folder of sample maps")
    return Path(folder)
