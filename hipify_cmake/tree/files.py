"""Reading users' files, and writing ours without ever leaving half of one."""

import fcntl
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from ..errors import UserError

DEVICE_SUFFIXES = frozenset((".cu", ".hip"))
UNIT_SUFFIXES = DEVICE_SUFFIXES | {".c", ".cc", ".cpp", ".cxx", ".c++"}
HEADER_SUFFIXES = frozenset(
    (".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx", ".icc")
)
LARGEST_FILE = 256 << 20


def suffix(path: str) -> str:
    dot = path.rfind(".")
    return path[dot:].lower() if dot > path.rfind("/") else ""


def is_header(path: str) -> bool:
    """A file without a suffix, such as <Eigen/Core>, is known by its directives."""
    if suffix(path) or not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return suffix(path) in HEADER_SUFFIXES
    with open(path, "rb") as file:
        start = file.read(8192)
    return 0 not in start and bool(re.search(rb'#[ \t]*(include\w*[ \t]*[<"]|pragma once|ifndef )', start))


def is_below(path: str, folder: str) -> bool:
    """Whether a path is a folder or lies in it. Both are absolute and normalised."""
    if not folder or not path.startswith(folder):
        return False
    return path[len(folder) : len(folder) + 1] in "/" or folder[-1] == "/"


def signature(status: os.stat_result) -> str:
    """The change time tells a replaced file even if it has the old size and modification time."""
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"


def read_source(path: str) -> tuple[bytes, os.stat_result]:
    """A source's bytes as they are, but UTF-16 and UTF-32 as UTF-8, since no HIP compiler reads those."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise UserError(f"{path}: this is not a regular file. Name a file, or exclude this one.")
        if status.st_size > LARGEST_FILE:
            raise UserError(f"{path}: this file is over the limit of {LARGEST_FILE >> 20} MiB. Exclude it.")
        data = read_bytes(path)
    except OSError as error:
        dangles = os.path.islink(path) and not os.path.exists(path)
        cause = "it is a link to a file that does not exist" if dangles else error.strerror
        raise UserError(f"{path}: cannot read this file: {cause}. Restore it, or exclude it.") from None
    if data.startswith((b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")):
        encoding = "UTF-32" if data.startswith((b"\xff\xfe\0\0", b"\0\0")) else "UTF-16"
        try:
            data = data.decode(encoding).encode()
        except UnicodeError:
            raise UserError(f"{path}: this file is damaged {encoding}. Save it as UTF-8.") from None
    if 0 in data:
        raise UserError(
            f"{path}: this file holds NUL bytes, so it is binary, or UTF-16 without a byte order mark. "
            "Save it as UTF-8, or exclude it."
        )
    return data, status


def read_text(path: str) -> str:
    """A rules file or an ignore file. Bytes that are not UTF-8 stay what they are."""
    text = read_source(path)[0].decode("utf-8-sig", "surrogateescape")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: str) -> bytes:
    """A file that is no source, as it is."""
    return Path(path).read_bytes()


def holds(path: str, data: bytes) -> bool:
    with suppress(OSError):
        return os.path.getsize(path) == len(data) and os.path.isfile(path) and read_bytes(path) == data
    return False


def lock_folder(folder: str, purpose: str) -> int:
    """Makes the folder, and waits for its lock. That is held until the returned descriptor is closed."""
    try:
        os.makedirs(folder, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    except OSError as error:
        raise UserError(
            f"{folder}: cannot make this {purpose}: {error.strerror}. Choose another one."
        ) from None
    with suppress(OSError):  # Some network file systems have no locks. Every write is still atomic.
        fcntl.flock(descriptor, fcntl.LOCK_EX)
    return descriptor


def cannot_write(path: str, error: OSError) -> UserError:
    return UserError(
        f"{path}: cannot write this file: {error.strerror}. "
        "Make sure that the folder is writable and that the disk has room, then run again."
    )


def write_new(path: str, data: bytes, is_program: bool = False) -> None:
    mode = 0o777 if is_program else 0o666
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_NOFOLLOW, mode), "wb") as file:
        file.write(data)


def write_atomically(path: str, data: bytes, is_program: bool = False) -> None:
    temporary = f"{path}.{os.getpid()}.tmp"
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        write_new(temporary, data, is_program)
        os.replace(temporary, path)
    except OSError as error:
        with suppress(OSError):
            os.unlink(temporary)
        raise cannot_write(path, error) from None


def write_if_changed(path: str, data: bytes, is_program: bool = False) -> bool:
    if changed := not holds(path, data):
        write_atomically(path, data, is_program)
    return changed


def write_output(path: str, data: bytes) -> None:
    """A file that a compiler's command line names. It may be a device, such as /dev/null."""
    if os.path.exists(path) and not os.path.isfile(path):
        Path(path).write_bytes(data)
    else:
        write_atomically(os.path.abspath(path), data)
