"""What happens when a bug of ours ends the program."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from cabinet import __version__
from cabinet.storage.folder import data_folder, write_new_file
from cabinet.text import harmless


def report(error: Exception) -> None:
    versions = f"ttyarcade {__version__}, Python {sys.version.split()[0]}, {sys.platform}"
    text = "".join([f"{versions}\n\n", *traceback.format_exception(error)])
    print("The arcade has hit a bug of its own. Your game is kept.", file=sys.stderr)
    for folder in (data_folder, lambda: Path(tempfile.gettempdir())):
        with suppress(OSError, ImportError):
            path = write_new_file(folder(), time.strftime("crash-%Y-%m-%d-%H%M%S"), text)
            print(f"The traceback is in {harmless(str(path))}", file=sys.stderr)
            return
    print(*map(harmless, text.splitlines()), sep="\n", file=sys.stderr)
