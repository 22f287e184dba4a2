from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from eightsuits.table.seat import Seat
from served import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("EIGHTSUITS_HOME", str(folder))
    return folder


@pytest.fixture
def seat(home):
    """A table whose solver has not been started."""
    with closing(Seat(home)) as seat:
        yield seat


@pytest.fixture
def thinking_seat(seat):
    seat.thinker.start()
    seat.thinker.await_ready("coach", 200)
    assert seat.thinker.state == {"solver": "ready", "coach": "ready"}
    return seat


@pytest.fixture
def server(home):
    server = Server(home)
    yield server
    server.kill()
