"""For a library that opens its data by path, and so cannot be imported from a zip file."""

import importlib
import sys
import zipfile
from pathlib import Path


def unzip_on_import(package: str, archive: str, folder: str) -> None:
    """Unzips it into `folder`, which is on sys.path, when it is first imported: most starts never need it."""

    class Unzipper:
        def find_spec(self, name: str, *_: object, **__: object) -> None:
            if name == package and not Path(folder, package).exists():
                _unzip(archive, Path(folder))
                importlib.invalidate_caches()

    sys.meta_path.insert(0, Unzipper())


def _unzip(archive: str, folder: Path) -> None:
    # Quicker than extractall, which looks at the folders again for each file.
    with zipfile.ZipFile(archive) as zipped:
        names = zipped.namelist()
        for parent in {name.rpartition("/")[0] for name in names}:
            (folder / parent).mkdir(parents=True, exist_ok=True)
        for name in names:
            (folder / name).write_bytes(zipped.read(name))
