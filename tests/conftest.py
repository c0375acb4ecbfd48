import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

pytest_plugins = ["pytester"]


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real player's data."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MAZEBLOCKS_HOME", str(folder))
    return folder
