"""Lays out a project for `flet build apk` or `flet build ipa`.

Flet packs every dependency that a project names, and the laptop's server has no place on a device.
"""

import argparse
import json
import re
import tomllib
from pathlib import Path

from portable import LIBRARIES, ROOT, app_files, check_is_ours, write

ENTRY = "on_device.py"


def pyproject() -> str:
    """Our own pyproject.toml, cut down to what Flet reads and a device needs."""
    ours = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = {key: ours["project"][key] for key in ("name", "version", "description", "requires-python")}
    project["dependencies"] = [
        requirement
        for requirement in ours["project"]["dependencies"]
        if re.split(r"[<>=]", requirement)[0] in LIBRARIES
    ]
    tables = {"project": project, "tool.flet": ours["tool"]["flet"], "tool.flet.app": {"module": ENTRY}}
    return "\n".join(
        f"[{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())
        for name, table in tables.items()
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="bootstrap.py native", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    folder = parser.parse_args().folder
    check_is_ours(folder, mark=ENTRY)
    paths = app_files() | {
        ENTRY: ROOT / "packaging" / ENTRY,
        "assets/icon.png": ROOT / "packaging" / "icon.png",
        "assets/signs.ttf": ROOT / "screens" / "web" / "fonts" / "signs.ttf",
    }
    files = {name: path.read_bytes() for name, path in paths.items()}
    write(folder, files | {"pyproject.toml": pyproject().encode()})
    print(f"Laid out {folder}. In it, run `flet build apk` or `flet build ipa`.")


if __name__ == "__main__":
    main()
