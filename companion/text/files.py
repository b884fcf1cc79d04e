"""From a file's bytes to its text, however it was saved."""

import codecs
import re
from collections.abc import Callable

from companion.refusal import Unreadable
from companion.text import encodings

# Hears what was assumed or left out in reading a file, a sentence at a time.
Tell = Callable[[str], None]

SAVE_AS_TEXT = "In the program that made it, save it as plain text (.txt) first."

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# How a file begins, what it holds somewhere, and what it then is.
_KINDS = (
    (b"{\\rtf", b"", "rich text (RTF), not plain text; TextEdit converts it with Format > Make Plain Text"),
    (b"%PDF-", b"", "a PDF"),
    (_ZIP, b"word/document", "a Word document (.docx)"),
    (_ZIP, b"xl/workbook", "an Excel workbook (.xlsx)"),
    (_ZIP, b"opendocument.text", "an OpenDocument text (.odt)"),
    (_ZIP, b"opendocument.spreadsheet", "an OpenDocument spreadsheet (.ods)"),
    (_ZIP, b".iwa", "a Pages or Numbers document"),
    (_ZIP, b"", "a zip archive, or a document that is packed as one"),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), "a Word document (.doc)"),
    (_OLD_OFFICE, b"", "an Excel workbook (.xls) or another Office document"),
    (b"\x89PNG", b"", "a picture (PNG)"),
    (b"\xff\xd8\xff", b"", "a picture (JPEG)"),
)
_MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)


def tell_nobody(_: str) -> None:
    pass


def check_is_plain(data: bytes, advice: str = SAVE_AS_TEXT) -> None:
    """Refuse another program's document, and say what it is."""
    for start, mark, kind in _KINDS:
        if data.startswith(start) and mark in data:
            raise Unreadable(f"This is {kind}. {advice}")
    if _MARKUP.match(data[:200]):
        raise Unreadable(f"This is a web page (HTML) or XML. {advice}")


def decode(data: bytes, tell: Tell = tell_nobody) -> str:
    """A file's text, in whichever encoding an editor or a spreadsheet chose."""
    encoding = _kind_of_unicode(data[:200])
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or b"\0" in data:
            raise Unreadable("This is not a text file.") from None
        encoding = encodings.guess(data)
        text = encodings.read_as(data, encoding)
        tell(_assumed(encoding, line=len(data[: error.start + 1].splitlines())))
    if "\0" in text:
        raise Unreadable("This is not a text file.")
    return text.removeprefix("\ufeff")


def _kind_of_unicode(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if head.count(0) > len(head) // 10:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    return "utf-8"


def _assumed(encoding: str, line: int) -> str:
    if encoding == "utf-8":
        return (
            f"The encoding was assumed to be UTF-8, though line {line:,} has a stray byte."
            " Such bytes were read as Windows-1252."
        )
    return (
        f"The encoding was assumed to be {encodings.NAMES[encoding]}."
        " If a name looks wrong, save the file as UTF-8."
    )
