"""Zips from anywhere, read in memory. Nothing in one is ever written to the disk."""

import stat
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import PureWindowsPath

from cabinet.errors import Refused
from cabinet.files.problems import quoted

MAX_ENTRIES = 5_000
#: The comment of a zip that we have written.
_OUR_MARK = b"Packed by ttyarcade"
_ENTRY_SIGNATURE = b"PK\x01\x02"
_IS_ENCRYPTED, _HAS_UTF8_NAME = 0x1, 0x800
# zipfile unpacks the other methods in one go, however large the result.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Zip:
    def __init__(self, data: bytes, most_bytes: int) -> None:
        """Raises `Refused` for one that is damaged or unsafe, before it unpacks anything."""
        if data.count(_ENTRY_SIGNATURE) > MAX_ENTRIES:  # Listing a million would take seconds.
            raise Refused(f"the zip has more entries than the limit of {MAX_ENTRIES:,}")
        with _damage("this is not a zip, or it is damaged or cut short; get it again"):
            self._zip = zipfile.ZipFile(BytesIO(data))
        self.is_ours = self._zip.comment == _OUR_MARK
        self._entries: dict[str, zipfile.ZipInfo] = {}
        for entry in self._zip.infolist():
            name = _name_of(entry)
            if fault := _fault(name, entry):
                raise Refused(f"{quoted(name)} in the zip {fault}")
            if not name.endswith("/"):
                name = "/".join(part for part in name.split("/") if part not in ("", "."))
                if name and self._entries.setdefault(name, entry) is not entry:
                    raise Refused(f"the zip has {quoted(name)} twice; zip the folder afresh")
        #: Of each file, by its name with `/` between folders.
        self.sizes = {name: entry.file_size for name, entry in self._entries.items()}
        if sum(self.sizes.values()) > most_bytes:
            raise Refused(f"the zip unpacks to more than the limit of {most_bytes >> 20} MiB")

    def read(self, name: str, most_bytes: int) -> bytes:
        damaged = _damage("this file is damaged in the zip; get the zip again")
        with damaged, self._zip.open(self._entries[name]) as file:
            return file.read(most_bytes)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same files give the same zip."""
    with zipfile.ZipFile(buffer := BytesIO(), "w") as archive:
        archive.comment = _OUR_MARK
        for name, data in files.items():
            entry = zipfile.ZipInfo(name.encode(errors="replace").decode())
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _HAS_UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")  # PowerShell has written those.


def _fault(name: str, entry: zipfile.ZipInfo) -> str:
    path = PureWindowsPath(name)  # It knows both kinds of absolute path.
    if (path.anchor and name != "/") or ".." in path.parts:
        return "leads out of it, so the zip is not opened; zip the campaign's folder afresh"
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        return "is a link or a device; zip the file itself"
    if entry.flag_bits & _IS_ENCRYPTED:
        return "is encrypted; zip it again with no password"
    if entry.compress_type not in _METHODS:
        return "is compressed in an unusual way; zip it again with Deflate"
    return ""


@contextmanager
def _damage(message: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError):
        raise Refused(message) from None
