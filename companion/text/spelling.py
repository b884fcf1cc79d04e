"""What is left of a name when case, accents and punctuation do not matter."""

import re
import unicodedata
from functools import lru_cache

_SHORT = {"rr": "railroad", "rd": "road", "pl": "place", "saint": "st", "marven": "marvin", "gdns": "gardens"}
# Letters that no accent is part of, and what people without them type.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae", "'": "", "&": " and "})  # noqa: RUF001

Spelling = tuple[str, ...]


@lru_cache(maxsize=2048)
def spelling(text: str) -> Spelling:
    """Its words. Süd, Sued and Sud come out alike."""
    letters = (c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))
    plain = re.sub("(?<=[aou])e+", "", "".join(letters).translate(_PLAIN))
    return tuple(_SHORT.get(word, word) for word in re.split(r"[\s.,/_!-]+", plain) if word and word != "the")
