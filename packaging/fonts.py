"""Cuts the fonts in screens/web/fonts from their full originals. Run it only to change them.

    python packaging/fonts.py ORIGINALS

ORIGINALS holds, at any depth, the unpacked packages that screens/web/fonts/NOTICE.txt names.
It needs `pyftsubset`, from `pip install fonttools brotli`.
"""

import contextlib
import subprocess
import sys
import tempfile
from pathlib import Path

FONTS = Path(__file__).resolve().parent.parent / "screens" / "web" / "fonts"

# Each becomes notosans<script>.woff2, the name under which Flutter asks for it.
SCRIPTS = (
    "Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao "
    "Malayalam Myanmar Oriya Sinhala Tamil Telugu Thai"
)
ARROWS_AND_SIGNS = "--unicodes=2000-2BFF"


def everyday_cjk() -> str:
    """Kana, and what the national standards of China, Taiwan, Japan and Korea rank as common."""
    rows = {"gb2312": (0xA1, 0xF7), "big5": (0xA4, 0xC6), "euc_jp": (0xA1, 0xCF), "euc_kr": (0xA4, 0xC8)}
    characters = set()
    for encoding, (first, last) in rows.items():
        for row in range(first, last + 1):
            for cell in range(0x40, 0xFF):
                with contextlib.suppress(UnicodeDecodeError):
                    characters.add(bytes([row, cell]).decode(encoding))
    return "".join(sorted(characters))


def cut(originals: Path) -> None:
    def subset(original: str, name: str, *options: str) -> None:
        source = next(originals.rglob(original))
        output = f"--output-file={FONTS / name}.woff2"
        common = ("--flavor=woff2", "--no-hinting", "--notdef-outline", "--name-IDs=*")
        subprocess.run(["pyftsubset", source, output, *common, *options], check=True)

    for weight in ("Regular", "Medium", "Bold"):
        subset(f"Roboto-{weight}.ttf", f"roboto-{weight.lower()}", "--unicodes=*")
    for script in SCRIPTS.split():
        subset(f"NotoSans{script}-Regular.ttf", f"notosans{script.lower()}", "--unicodes=*")
    for signs in ("Symbols", "Symbols2", "Math"):
        subset(f"NotoSans{signs}-Regular.ttf", f"notosans{signs.lower()}", ARROWS_AND_SIGNS)
    subset("noto-color-emoji-emoji-400-normal.woff2", "notocoloremoji", "--unicodes=*", "--drop-tables+=SVG")
    with tempfile.TemporaryDirectory() as scratch:
        text = Path(scratch, "cjk.txt")
        text.write_text(everyday_cjk(), encoding="utf-8")
        options = ("--font-number=2", f"--text-file={text}", "--layout-features=", "--desubroutinize")
        # Flutter looks in this one first for signs such as a tick.
        subset("NotoSansCJK-Regular.ttc", "notosanscjk", ARROWS_AND_SIGNS, *options)


if __name__ == "__main__":
    cut(Path(sys.argv[1]))
