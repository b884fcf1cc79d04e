"""Prints, as JSON, all that Companion asks of Babel. It runs on the whole Babel and on the tablet's."""

import json
from datetime import date
from itertools import product
from string import ascii_uppercase

from babel import Locale, UnknownLocaleError, numbers

NAMED = [
    "en_US",
    "en_GB",
    "de_DE",
    "fr_FR",
    "es_ES",
    "it_IT",
    "nl_NL",
    "pl_PL",
    "fr_CA",
    "de",
    "zh_TW",
    "no_NO",
]
TERRITORIES = [*map("".join, product(ascii_uppercase, repeat=2)), "001", "150", "419"]


def money_format(name, currencies):
    try:
        locale = Locale.parse(name)
    except UnknownLocaleError:
        return None
    standard = locale.currency_formats["standard"]
    return {
        "locale": [str(locale), locale.territory],
        "pattern": [standard.pattern, standard.prefix, standard.suffix],
        "marks": [numbers.get_group_symbol(locale), numbers.get_decimal_symbol(locale)],
        "symbols": [numbers.get_currency_symbol(code, locale) for code in currencies],
    }


def answers():
    names = dict(Locale("en").currencies)
    likely = [f"und_{territory}" for territory in TERRITORIES]
    found = {name: money_format(name, sorted(names)) for name in NAMED + likely}
    for territory in TERRITORIES:
        found[territory] = numbers.get_territory_currencies(territory, date(1900, 1, 1), date.max)
    return found | {"names": names, "codes": sorted(numbers.list_currencies())}


if __name__ == "__main__":
    print(json.dumps(answers()))
