"""As much of Babel as it takes to write an amount of money in any locale. The whole is 11 MB."""

import pickle
from pathlib import Path
from typing import Any

import babel

BABEL = Path(babel.__file__).parent

MODULES = ("__init__.py", "core.py", "localedata.py", "numbers.py", "plural.py")
GLOBAL_KEYS = (
    *("all_currencies", "territory_currencies", "parent_exceptions"),
    *("language_aliases", "script_aliases", "territory_aliases", "variant_aliases"),
)


def files() -> dict[str, bytes]:
    """The package, by each file's path in it."""
    locales = {path.stem for path in BABEL.glob("locale-data/*.dat")}
    data = {f"locale-data/{name}.dat": _locale_data(name) for name in sorted(locales)}
    data["global.dat"] = _global_data(locales)
    found = {name: (BABEL / name).read_bytes() for name in (*MODULES, "locale-data/LICENSE.unicode")}
    found |= {name: pickle.dumps(content, protocol=4) for name, content in data.items()}
    return {f"babel/{name}": content for name, content in found.items()}


def _locale_data(name: str) -> dict[str, Any]:
    """Only what the locale says itself: Babel adds what it inherits."""
    whole = pickle.loads((BABEL / "locale-data" / f"{name}.dat").read_bytes())
    data = {
        "currency_symbols": whole.get("currency_symbols", {}),
        "currency_formats": _only(whole.get("currency_formats", {}), "standard"),
        "number_symbols": _only(whole.get("number_symbols", {}), "latn"),
    }
    return data | _only(whole, "currency_names") if name == "en" else data


def _global_data(locales: set[str]) -> dict[str, Any]:
    whole = pickle.loads((BABEL / "global.dat").read_bytes())
    # Babel looks a language up to tell whether a script is its usual one.
    languages = {"und", *locales}
    likely = {
        tag: locale for tag, locale in whole["likely_subtags"].items() if tag.partition("_")[0] in languages
    }
    return _only(whole, *GLOBAL_KEYS) | {"likely_subtags": likely}


def _only(table: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: table[key] for key in keys if key in table}
