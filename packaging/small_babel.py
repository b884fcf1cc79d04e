"""As much of Babel as it takes to write an amount of money in any territory. The whole is 11 MB."""

import pickle
from contextlib import suppress
from itertools import product
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import babel
from babel.core import Locale, UnknownLocaleError, get_global

BABEL = Path(babel.__file__).parent

MODULES = ("__init__.py", "core.py", "localedata.py", "numbers.py", "plural.py")
# Those that are asked for by name. The rest are asked for by territory, as und_SE.
NAMED_LOCALES = ("en_US", "en_GB", "de_DE", "fr_FR", "es_ES", "it_IT", "nl_NL", "pl_PL")
GLOBAL_KEYS = (
    *("all_currencies", "territory_currencies", "parent_exceptions"),
    *("language_aliases", "script_aliases", "territory_aliases", "variant_aliases"),
)


def files() -> dict[str, bytes]:
    """The package, by each file's path in it."""
    locales = _with_parents({*NAMED_LOCALES, *_likely_locales()})
    data = {f"locale-data/{name}.dat": _locale_data(name) for name in sorted(locales)}
    data["global.dat"] = _global_data(locales)
    found = {name: (BABEL / name).read_bytes() for name in (*MODULES, "locale-data/LICENSE.unicode")}
    found |= {name: pickle.dumps(content, protocol=4) for name, content in data.items()}
    return {f"babel/{name}": content for name, content in found.items()}


def _likely_locales() -> set[str]:
    countries = map("".join, product(ascii_uppercase, repeat=2))
    regions = (f"{number:03}" for number in range(1000))
    found = set()
    for territory in (*countries, *regions):
        with suppress(UnknownLocaleError):
            found.add(str(Locale.parse(f"und_{territory}")))
    return found


def _with_parents(locales: set[str]) -> set[str]:
    exceptions = get_global("parent_exceptions")
    parents = {exceptions.get(name) or name.rpartition("_")[0] or "root" for name in locales}
    return locales if parents <= locales else _with_parents(locales | parents)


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
    likely = {
        tag: locale
        for tag, locale in whole["likely_subtags"].items()
        if tag in locales or tag.partition("_")[0] == "und"
    }
    return _only(whole, *GLOBAL_KEYS) | {"likely_subtags": likely}


def _only(table: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: table[key] for key in keys if key in table}
