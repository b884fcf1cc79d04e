"""Files that are not UTF-8, and files that are not text."""

import io
import zipfile
from pathlib import Path

import pytest

from companion import api
from companion.games import GAMES
from companion.refusal import Unreadable
from companion.replay import replay
from companion.rules.typed_deeds import TypedDeeds
from companion.storage.importing import read_game

FILES = Path(__file__).parent / "files"
NAMES = {
    "cp1252": "René, Zoë; Søren, Åsa; José, Iñaki; João, Inês; Þór, Guðrún; O’Brien, Bob; Niccolò, Bob;"
    " Chloé, Anaïs; Miloš, Žan; Émile, Weiß; JOSÉ’s, JOSÉ; McÉwan, Siân; Nº1, Ann™; Mª José, Bob;"
    " Tõnu, Päivi",
    "cp1250": "Małgosia, Paweł; Jiří, Tomáš; Zdeněk, Věra; Dvořák, Bob; Ştefan, Mădălina; Ľubomír, Ján",
    "cp1251": "Маша, Петя; Олексій, Ірина; Дмитрий, Анна; Лев, Bob",
    "mac_roman": "Jürgen, Björn; José, Iñaki; François, Hélène; Zoë, Bob; Björn, Bob; Émile, Bob",
    "shift_jis": "さくら, ケン; 田中, 鈴木; ゆき, Bob",
    "gbk": "小明, 王芳",
    "euc_kr": "민수, 지영",
    "cp1253": "Νίκος, Μαρία",
}


def seated(data):
    return ", ".join(replay(data).ledger.book.names.values())


@pytest.mark.parametrize(
    ("file", "names", "assumed"),
    [
        ("enc-cp1250", ["Łukasz", "Jiří"], "Windows-1250"),
        ("enc-cp1251", ["Иван", "Ольга"], "Windows-1251"),
        ("enc-macroman", ["René", "Zoë"], "Mac Roman"),
        ("enc-sjis", ["太郎", "花子"], "Shift-JIS"),
        ("enc-one-stray-byte", ["Zoë", "René"], "UTF-8, though line 4 has a stray byte"),
    ],
)
def test_a_guess_is_right_and_is_told(file, names, assumed):
    result = api.replay(FILES / f"{file}.txt")
    assert {name: seat["balance"]["USD"] for name, seat in result["players"].items()} == {
        names[0]: 1450,
        names[1]: 1550,
    }
    [notice] = result["notices"]
    assert assumed in notice


@pytest.mark.parametrize(
    ("encoding", "names"),
    [(encoding, pair) for encoding, pairs in NAMES.items() for pair in pairs.split("; ")],
)
def test_two_names_are_enough_to_go_by(encoding, names):
    assert seated(f"game classic\nplayers {names}\n".encode(encoding)) == names.replace("’", "'")


def test_signs_do_not_turn_a_western_file_into_another():
    text = "game double-board\nplayers Iñaki, Bob\n• Bob pays Iñaki £130  # “½ off” – 20° ¿qué? 5€ ©\n"
    assert replay(text.encode("cp1252")).outcomes == replay(text.encode()).outcomes


@pytest.mark.parametrize("names", ["Zoë, Bob", "Ömer, Bob", "Иван, Ольга", "李, Bob"])
@pytest.mark.parametrize("comment", [b"caf%c", b"%c", b"a%cb"])
def test_no_stray_byte_garbles_utf_8(names, comment):
    opening = f"game classic\nplayers {names}\n# ".encode()
    assert {seated(opening + comment % byte) for byte in range(128, 256)} == {names}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_no_guess(encoding):
    told = []
    read_game("game classic\nplayers Zoë, Bob".encode(encoding), tell=told.append)
    assert told == []


def packed(name, content=""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(name, content)
    return data.getvalue()


DOCUMENTS = {
    "RTF": (FILES / "textedit-rtf.txt").read_bytes(),
    "PDF": b"%PDF-1.7\n",
    "Word": packed("word/document.xml"),
    "Excel": packed("xl/workbook.xml", "x" * 3_000_000),
    "Pages": packed("Index/Document.iwa"),
    "OpenDocument": packed("mimetype", "application/vnd.oasis.opendocument.text"),
    "HTML": b"<!DOCTYPE html><p>game classic",
    "picture": b"\xff\xd8\xff\xe0",
}


@pytest.mark.parametrize(("kind", "data"), DOCUMENTS.items(), ids=DOCUMENTS)
def test_another_programs_document_is_named_with_what_to_do(kind, data):
    for read, way in (
        (replay, "plain text"),
        (read_game, "plain text"),
        (GAMES["triopoly"].part(TypedDeeds).read_set, "CSV"),
    ):
        with pytest.raises(Unreadable, match=f"{kind}.*save it as {way}"):
            read(data)
