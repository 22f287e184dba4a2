import pytest

from eightsuits.kernels.compiler import disk_cache
from eightsuits.kernels.compiler.decorators import kernel


def triple(number):
    return number * 3


def start():
    """As a new process would. Says whether the machine code came from disk."""
    compiled = kernel(triple)
    assert compiled(14) == 42
    return bool(compiled.stats.cache_hits)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "cache_folder", lambda: tmp_path)
    assert (start(), start()) == (False, True)
    return tmp_path


DAMAGE = {
    "empty": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "hole": lambda data: data[: len(data) // 4] + bytes(64) + data[len(data) // 4 + 64 :],
}


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_file_is_compiled_again_once(folder, suffix, damage):
    (path,) = folder.rglob(f"*.{suffix}")
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert (start(), start()) == (False, True)


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_cache_file_that_cannot_be_replaced_costs_only_time(folder, suffix):
    (path,) = folder.rglob(f"*.{suffix}")
    path.unlink()
    path.mkdir()
    assert (start(), start()) == (False, False)


def test_an_unwritable_cache_folder_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("EIGHTSUITS_CACHE", str(tmp_path / "file"))
    assert disk_cache.cache_folder.__wrapped__().is_dir()
