"""Writing, renaming and deleting so that it holds on Linux, macOS and Windows alike."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# Windows' "access denied" and "sharing violation": a virus scanner or the indexer has the file open.
_HELD_OPEN = (5, 32)
# In seconds. Every device waits meanwhile, so they are few and short.
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2)


def replace_file(path: Path, data: bytes) -> None:
    temporary = path.with_suffix(".tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _once_let_go(lambda: temporary.replace(path))
    except OSError:
        with suppress(OSError):
            _once_let_go(temporary.unlink)
        raise
    sync_folder(path.parent)


def rename_folder(folder: Path, target: Path) -> None:
    _once_let_go(lambda: folder.rename(target))


def discard_folder(folder: Path) -> None:
    """Delete as much of it as can be deleted."""
    with suppress(OSError):
        _once_let_go(lambda: shutil.rmtree(folder))
    shutil.rmtree(folder, ignore_errors=True)


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows cannot open a folder, and journals renames itself."""
    if os.name != "nt":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin" or sys.platform == "ios":
        import fcntl

        # Apple's fsync stops at the drive's cache.
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            # Any other error is a file system, such as a network share, that offers only fsync.
            if error.errno in (errno.EIO, errno.ENOSPC):
                raise
    os.fsync(descriptor)


def _once_let_go(action: Callable[[], object]) -> None:
    for pause in _PAUSES:
        try:
            action()
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
        time.sleep(pause)
    action()
