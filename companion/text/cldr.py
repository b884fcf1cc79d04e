"""Currencies and separators, from the Unicode CLDR. Babel is loaded only for a box that needs it."""

import re
from contextlib import suppress
from datetime import date
from functools import cache
from typing import NamedTuple

from companion.refusal import Unreadable
from companion.text.phrases import excerpt

MONOPOLY = "M"
# These order text from right to left, and would turn our English sentences round.
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u061c]")


class Pattern(NamedTuple):
    before: str
    after: str
    group: str
    decimal: str


_AT_HOME = {("USD", "en_US"): Pattern("$", "", ",", "."), ("GBP", "en_GB"): Pattern("£", "", ",", ".")}
_LETTER_SIGNS = ("dm", "f", "ff", "fl", "fr", "ft", "kč", "kr", "lei", "zł", "zl")
_USUAL = ("USD", "GBP", "EUR", MONOPOLY)


def read_currency(text: str) -> str:
    code = {"$": "USD", "£": "GBP", "€": "EUR"}.get(text, text.upper())
    if code not in _USUAL:
        from babel import Locale

        if code not in Locale("en").currencies:
            raise Unreadable(f"A currency is an ISO code such as EUR, or M, not {excerpt(text)}.")
    return code


def is_sign(word: str) -> bool:
    """Whether letters beside a figure name a currency, and not a size such as Mio."""
    with suppress(Unreadable):
        return word.casefold() in _LETTER_SIGNS or bool(word.isupper() and read_currency(word))
    return False


def read_locale(text: str) -> str:
    if any(text == locale for _, locale in _AT_HOME):
        return text
    from babel import Locale, UnknownLocaleError

    if re.fullmatch("[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,4}){0,2}", text):
        with suppress(UnknownLocaleError, ValueError):
            return str(Locale.parse(text.replace("-", "_")))
    raise Unreadable(f"A locale is a language and a country, such as de_DE, not {excerpt(text)}.")


@cache
def pattern(currency: str, locale: str) -> Pattern:
    """As that locale prints it. A currency that was never at home there is printed as it is at home."""
    if usual := _AT_HOME.get((currency, locale)):
        return usual
    from babel import Locale, UnknownLocaleError, numbers

    place = Locale.parse(locale)
    own = numbers.get_territory_currencies(place.territory or "", date(1900, 1, 1), date.max)
    if currency in ("USD", "GBP"):
        place = place if place.language != "en" else Locale("en")
    elif currency not in (*_USUAL, *own):
        with suppress(UnknownLocaleError, ValueError):
            place = Locale.parse(f"und_{currency[:2]}")
    separators = numbers.get_group_symbol(place), numbers.get_decimal_symbol(place)
    if currency == MONOPOLY:
        # After the figure, it would say millions.
        return Pattern(MONOPOLY, "", *separators)
    sign, form = numbers.get_currency_symbol(currency, place), place.currency_formats["standard"]
    before, after = (
        _DIRECTION_MARKS.sub("", side[0].replace("¤", sign)) for side in (form.prefix, form.suffix)
    )
    return Pattern(before + "\xa0" * before[-1:].isalpha(), "\xa0" * after[:1].isalpha() + after, *separators)
