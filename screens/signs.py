"""Small pictures that are letters of a font of our own, so that one text can hold them beside words.

A text costs a fraction of what a row of icons does. packaging/signs.py builds the font from this list.
"""

from enum import StrEnum, auto

FONT = "Signs"
# Unicode keeps these for private use.
_FIRST = 0xF700


class Sign(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return chr(_FIRST + count)

    # Tokens
    DOG = auto()
    CAR = auto()
    SHIP = auto()
    HAT = auto()
    BOOT = auto()
    CAT = auto()
    THIMBLE = auto()
    IRON = auto()
    WHEELBARROW = auto()
    HORSE = auto()
    DUCK = auto()
    PENGUIN = auto()
    RABBIT = auto()
    PLANE = auto()
    ROCKET = auto()
    STAR = auto()
    # On deeds
    HOUSE = auto()
    HOTEL = auto()
    GROUP = auto()
    LOCK = auto()
    BANK = auto()
    POT = auto()
    TAG = auto()
    # Squares
    GO = auto()
    JAIL = auto()
    POLICE = auto()
    PARKING = auto()
    CHANCE = auto()
    CHEST = auto()
    TAX = auto()
    TRAIN = auto()
    BULB = auto()
    WATER = auto()
    CAMPFIRE = auto()
    SPIKES = auto()
    STORM = auto()
    HEART = auto()
    # The rest
    ARROW = auto()
    CHECK = auto()
    CROSS = auto()
    WARNING = auto()
    CLOCK = auto()
    PAUSE = auto()
    DICE = auto()
    GAVEL = auto()
    HANDSHAKE = auto()
    TROPHY = auto()
    MEDAL = auto()
    CROWN = auto()
    CASH = auto()
    UP = auto()
    DOWN = auto()
    UNDO = auto()
    FLAG = auto()
    UNLOCK = auto()
    CIRCLE = auto()
    # Triopoly's
    GAS = auto()
    MALL = auto()
    TOWER = auto()
    CART = auto()
    TICKET = auto()


def without_signs(text: str) -> str:
    """For a screen reader, which would spell them out as numbers."""
    return " ".join(text.translate(_DROPPED).split())


_DROPPED = dict.fromkeys(map(ord, Sign))
