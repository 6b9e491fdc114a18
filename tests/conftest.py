import sys

import pytest
from hypothesis import HealthCheck, settings

from cabinet.language import ENGLISH, speak
from cabinet.storage.store import Store
from tests.support.terminal import Terminal

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the player's own saves, settings or language."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ARCADE_HOME", str(folder))
    # The tests start the program many hundred times, and each start would compile it anew.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    speak(ENGLISH)
    return folder


@pytest.fixture
def open_store(home):
    """Opens the store as another copy of the arcade would."""
    opened = []

    def open_it():
        opened.append(Store(home))
        return opened[-1]

    yield open_it
    for each in opened:
        each.close()


@pytest.fixture
def terminal():
    """Starts the arcade in a pseudo-terminal."""
    if sys.platform == "win32":
        pytest.skip("Windows has no Unix pseudo-terminals")
    opened = []

    def start(*arguments, **options):
        opened.append(Terminal(*arguments, **options))
        return opened[-1]

    yield start
    for each in opened:
        each.close()


@pytest.fixture
def write(tmp_path):
    """Writes a file, byte for byte, and returns its path."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file
