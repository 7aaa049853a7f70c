import pytest
from stand_in import building


@pytest.fixture(scope="session")
def python():
    return building.build()
