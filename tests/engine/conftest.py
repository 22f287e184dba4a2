import pytest

from eightsuits.engine.process import WorkerEngine


@pytest.fixture
def real_engine():
    """Here `thinking` has a worker process of its own."""
    return WorkerEngine()
