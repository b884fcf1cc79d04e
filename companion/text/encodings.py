"""Which encoding a file is in, when it is not Unicode.

chardet ranks the encodings. By itself it often errs on a file with two accented names, so it is asked only
about those under which the names come out as words.
"""

import codecs
import re
import unicodedata
from itertools import islice

WESTERN = "cp1252"
NAMES = {
    "utf-8": "UTF-8",
    WESTERN: "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "mac-roman": "Mac Roman",
    "cp932": "Shift-JIS (Japanese)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "gb18030": "GB18030 (simplified Chinese)",
    "big5hkscs": "Big5 (traditional Chinese)",
    "cp949": "EUC-KR (Korean)",
}

_STRAYS = "companion.strays"
_MOST_WORDS = 500
# The second byte of a Chinese or Japanese character may be any of these.
_BEYOND_ASCII = re.compile(rb"(?<![\x30-\xff])[\x30-\x7f]*+[\x80-\xff][\x30-\xff]*+")
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = re.compile(
    r"(?<![^\W\d])[‘“„«¿¡•]"  # before a word
    r"|(?:[”“»®™°²…§]|(?<=\b[Nn])º|(?<=\b[A-Z])ª)(?![^\W\d])"  # after one
    r"|[’\xb4–—·](?=[\w\x00-\x7f”£€]|$)|[\xad\s、。]"
)
# Icelandic, Nordic and German, Estonian, Czech, French and Dutch, Iberian, Italian.
_WESTERN_SPELLINGS = re.compile(
    "[a-záðéíóúýþæö]+|[a-zåæøäöüéèóòôß]+|[a-zäöõüšž]+|[a-záéíóúýšž]+"
    "|(?:[a-zàâæçéèêëîïôöùûüÿ]|œ[dilu])+|[a-záàâãçéèêíïóôõúüñªº]+|[a-záéíóú]*[àèìòù]"
)
# Mac Roman's ö, as in Björn, is Windows-1252's š.
_NO_SYLLABLE = re.compile("[b-df-hj-np-tv-xz]š[b-df-hj-np-tv-xz]")


def _as_western(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    stray = error.object[error.start : error.start + 1]
    return stray.decode(WESTERN, "ignore") or stray.decode("latin-1"), error.start + 1


codecs.register_error(_STRAYS, _as_western)


def read_as(data: bytes, encoding: str) -> str:
    """A byte that has no meaning in the encoding is read as Windows-1252."""
    return data.decode(encoding, _STRAYS)


def guess(data: bytes) -> str:
    """One of NAMES, for bytes that are not wholly UTF-8."""
    found = (word[0][:200] for word in islice(_BEYOND_ASCII.finditer(data), 100 * _MOST_WORDS))
    sample = b" ".join(islice(dict.fromkeys(found), _MOST_WORDS))
    valid = sample.decode("utf-8", "ignore")
    characters, strays = sum(not c.isascii() for c in valid), len(sample) - len(valid.encode())
    sound = (word for word in _words(sample.decode("utf-8", "replace")) if "\ufffd" not in word)
    is_one_slip = strays == 1 and not all(map(_is_garbled, sound))
    if characters > strays or is_one_slip or data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    words = {name: _words(sample.decode(name, "replace")) for name in NAMES}
    words["utf-8"] = _words(read_as(sample, "utf-8"))
    if not characters:
        del words["utf-8"]
    garbled = {name: sum(map(_is_garbled, each)) for name, each in words.items()}
    likely = [name for name in garbled if garbled[name] == min(garbled.values())]
    is_western = WESTERN in likely and all(map(_is_spelt_western, words[WESTERN]))
    if len(likely) == 1 or likely[0] == "utf-8" or is_western:
        return likely[0]
    # It is slow to load, and few files need it.
    import chardet

    best = chardet.detect(sample, include_encodings=likely, no_match_encoding=likely[0], compat_names=False)
    return best["encoding"] if best["encoding"] in likely else likely[0]


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(_PUNCTUATION.sub(" ", text)) if not word.isascii()]


def _is_garbled(word: str) -> bool:
    """Whether it mixes letters with signs, alphabets or cases, as “£ukasz” and “RenŽ” do."""
    if len(word) == 1:
        return unicodedata.category(word).startswith("C") or word == "\ufffd"
    if "ƒ" in word or not all(unicodedata.category(c)[0] in "LM" for c in word):
        return True
    scripts = {unicodedata.name(c, "?").split()[0] for c in word}
    if "LATIN" in scripts and (len(scripts) > 1 or (len(word) > 2 and not re.search("[A-Za-z]", word))):
        return True
    word = re.sub("^Ma?c", "", word)
    return "HALFWIDTH" in scripts or not (word.isupper() or word[1:] == word[1:].lower())


def _is_spelt_western(word: str) -> bool:
    word = word.lower()
    return len(word) == 1 or bool(_WESTERN_SPELLINGS.fullmatch(word) and not _NO_SYLLABLE.search(word))
