"""One device's sounds and flourishes. The page makes them (web/effects.js), so they cost the app no frame."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto


class Sound(StrEnum):
    PAY = auto()
    COLLECT = auto()
    REFUSE = auto()
    NOTE = auto()  # an entry that moves no money
    FANFARE = auto()
    GAVEL = auto()


class Effects:
    def __init__(self) -> None:
        self.has_sounds = True
        # None in an app that is no web page.
        self.send: Callable[..., None] | None = None
        # Where the receipt stands: left, top, width, height.
        self.place: Sequence[float] | None = None

    def sound(self, sound: Sound) -> None:
        if self.send and self.has_sounds:
            self.send(effect={"sound": sound})

    def flourish(self, is_great: bool) -> None:
        if self.send and self.place:
            self.send(effect={"place": self.place, "isGreat": is_great})
