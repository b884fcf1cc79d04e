"""Builds screens/web/fonts/signs.ttf. Run it only to change the signs.

    PYTHONPATH=. python packaging/signs.py MDI_JS

MDI_JS is mdi.js from the npm package @mdi/js. It needs `pip install fonttools`.
"""

import re
import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

from screens.signs import FONT, Sign

TARGET = Path(__file__).resolve().parent.parent / "screens" / "web" / "fonts" / "signs.ttf"

# Roboto's own, so that a sign changes no line's height.
EM, ASCENT, DESCENT = 2048, 1900, -500
# An outline is drawn in a box of 24, whose margin of 1 is cut. Its middle is that of a capital letter.
SCALE, MIDDLE = EM / 22, 728

BORROWED = {
    "DOG": "DogSide",
    "CAR": "CarHatchback",
    "SHIP": "SailBoat",
    "HORSE": "HorseVariant",
    "PLANE": "Airplane",
    "ROCKET": "RocketLaunch",
    "GROUP": "StarFourPoints",
    "POT": "Sack",
    "GO": "ArrowLeftBold",
    "JAIL": "Handcuffs",
    "POLICE": "Whistle",
    "PARKING": "Parking",
    "CHANCE": "Help",
    "CHEST": "TreasureChest",
    "TAX": "DiamondStone",
    "BULB": "Lightbulb",
    "STORM": "WeatherLightning",
    "ARROW": "ArrowRightThick",
    "CHECK": "CheckCircle",
    "CROSS": "CloseCircle",
    "WARNING": "Alert",
    "CLOCK": "ClockOutline",
    "DICE": "Dice5",
    "CASH": "CashMultiple",
    "UP": "TrendingUp",
    "DOWN": "TrendingDown",
    "FLAG": "FlagCheckered",
    "UNLOCK": "LockOpenVariant",
    "CIRCLE": "CircleOutline",
    "HANDSHAKE": "HandshakeOutline",
    "GAS": "GasStation",
    "MALL": "Storefront",
    "TOWER": "OfficeBuilding",
}
# Holes run against the outline that they are in.
OWN = {
    "HAT": "M6 3H18L17 13H7Z M6.9 14.4H17.1L17 16.5H20Q22 16.5 23 15Q23 20.5 19 20.5H5Q1 20.5 1 15"
    "Q2 16.5 4 16.5H7Z",
    "BOOT": "M4 3H13V9Q13 12 16 12.8L20 13.8Q22.5 14.5 22.5 17.5H3Q2.6 14 4 11Z"
    "M3 18.7H22.5V20.2H11L9.5 19.6V21.5H3Z",
    "THIMBLE": "M7 6Q7.4 2 12 2Q16.6 2 17 6L18.4 17H5.6Z M4.5 18.3H19.5V22H4.5Z"
    + "".join(
        f"M{x} {y}v1.7h1.7v-1.7Z"
        for x, y in ((9.5, 5.5), (12.8, 5.5), (8, 9), (11.15, 9), (14.3, 9), (9.5, 12.5), (12.8, 12.5))
    ),
    "WHEELBARROW": "M1 6.5H17.6L19 4H23V6H20.2L16 13.5L18 20H15.9L14.1 14.5H11Q9.6 11.6 5.6 12Z"
    "M6.5 13.5A3.6 3.6 0 1 1 6.5 20.7A3.6 3.6 0 1 1 6.5 13.5Z"
    "M6.5 15.8A1.3 1.3 0 1 0 6.5 18.4A1.3 1.3 0 1 0 6.5 15.8Z",
    "HOUSE": "M12 3L22.5 12.5H19.5V21H4.5V12.5H1.5Z",
    "HOTEL": "M5 2.5H19L23 8H21.5V21H14V16H10V21H2.5V8H1Z"
    + "".join(f"M{x} 9.5v3.4h3v-3.4Z" for x in (5.4, 10.5, 15.6)),
    "SPIKES": "M1.5 18L5 6L8.5 18Z M8.5 18L12 2.5L15.5 18Z M15.5 18L19 6L22.5 18Z M1 19H23V22H1Z",
}


def outline(sign: Sign, icons: dict[str, str]) -> object:
    glyph = TTGlyphPen(None)
    upright = (SCALE, 0, 0, -SCALE, -SCALE, MIDDLE + 12 * SCALE)
    path = OWN.get(sign.name) or icons[BORROWED.get(sign.name, sign.name.title())]
    parse_path(path, TransformPen(Cu2QuPen(_Closing(glyph), 2), upright))
    return glyph.glyph()


class _Closing(TransformPen):  # type: ignore[misc]
    """SVG fills a path that is left open, and a font has only closed ones."""

    def __init__(self, pen: TTGlyphPen) -> None:
        super().__init__(pen, (1, 0, 0, 1, 0, 0))

    def endPath(self) -> None:
        self.closePath()


def build(mdi: Path) -> None:
    icons = dict(re.findall(r'mdi(\w+) = "([^"]+)"', mdi.read_text(encoding="utf-8")))
    glyphs = {".notdef": TTGlyphPen(None).glyph(), **{sign.name: outline(sign, icons) for sign in Sign}}
    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(sign): sign.name for sign in Sign})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (EM, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    font.setupNameTable({"familyName": FONT, "styleName": "Regular"})
    # As bold, or Flutter would thicken a sign that stands in bold words.
    font.setupOS2(usWeightClass=700, sTypoAscender=ASCENT, sTypoDescender=DESCENT)
    font.setupPost(keepGlyphNames=False)
    font.save(TARGET)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
