import shutil

import pytest

from tests.hostile import well_used


@pytest.fixture(scope="package")
def scenes(tmp_path_factory):
    """The well-used campaign's file at each kind of moment. Use copies."""
    folder = tmp_path_factory.mktemp("scenes")
    base, paths = well_used.make(folder / "base.hexmarch"), {}
    for name, lines in well_used.SCENES.items():
        paths[name] = shutil.copy(base, folder / f"{name}.hexmarch")
        well_used.play(paths[name], lines)
    return paths
