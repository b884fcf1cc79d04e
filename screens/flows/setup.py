"""What the new-game page has chosen so far, and the game that this opens."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import SystemRandom
from typing import Any, NamedTuple

from companion import limits
from companion.board.box_file import USUAL, shipped, shipped_keys
from companion.board.edition import Edition
from companion.calls.common import DescribesDeed
from companion.calls.short_game import IsDealt
from companion.games import GAMES
from companion.ledger.book import Book
from companion.ledger.ledger import Ledger
from companion.lists import when
from companion.refusal import Refusal
from companion.rematch import hand_out
from companion.rules.boxes import EDITION, Boxes, BoxOption, edition_on, find_edition
from companion.rules.building.ladder import HOTEL_AFTER
from companion.rules.clock import MINUTES
from companion.rules.deals import DEALS_ON
from companion.rules.game import Game
from companion.rules.going_round import FREE_PARKING_POT, POT_SEED
from companion.rules.option import OFF, ON, Amount, OneOf, Option, Switch
from companion.rules.short_game import ENDS_AFTER, deal
from companion.rules.speed_die import SPEED_DIE

# The page's own options. They come to entries, so that the deal is on record and can be undone.
DEALT = OneOf("dealt", "Deeds dealt to each player", "0", ("0", "2", "3"))
DEALT_FREE = Switch("dealt-free", "Dealt deeds are free")
_ANY_TWO = ("Ann", "Bob")


class Preset(NamedTuple):
    title: str
    hint: str
    options: Mapping[Option, str]  # amounts are at the standard scale


_SHORT: dict[Option, str] = {HOTEL_AFTER: "3", DEALT: "2", DEALT_FREE: OFF}
PRESETS = (
    Preset("Short game", "2 deeds, 2 bankruptcies", {**_SHORT, ENDS_AFTER: "2"}),
    Preset(
        "US short game", "3 free deeds, 1 bankruptcy", {**_SHORT, DEALT: "3", DEALT_FREE: ON, ENDS_AFTER: "1"}
    ),
    Preset("Time limit", "2 deeds, 90 minutes", {MINUTES: "90", DEALT: "2", DEALT_FREE: OFF}),
    Preset("Speed Die", "more cash, three dice", {SPEED_DIE: ON}),
    Preset("Seeded pot", "on Free Parking", {FREE_PARKING_POT: ON, POT_SEED: "500"}),
    Preset("Deals", "immunity, shares, loans", {DEALS_ON: ON}),
)


@dataclass(frozen=True)
class Setup:
    key: str = next(iter(GAMES))  # the game's
    chosen: Mapping[str, str] = field(default_factory=dict)  # all options that were, under whichever game
    boxes: Mapping[str, Edition] = field(default_factory=dict)  # the table's own

    @property
    def game(self) -> Game:
        return GAMES[self.key]

    @property
    def house_rules(self) -> list[Option]:
        own = [option for option in self.game.options if not isinstance(option, BoxOption)]
        return own + when(self.game.takes(IsDealt), DEALT, DEALT_FREE)

    @property
    def options(self) -> dict[str, str]:
        """Those of the chosen ones that this game has."""
        return {each.name: self.chosen[each.name] for each in self.game.options if each.name in self.chosen}

    @cached_property
    def book(self) -> Book:
        """As it would be at the start."""
        return Book.at(self.game.open(_ANY_TWO, self.options, boxes=self.boxes))

    def value(self, option: Option) -> str:
        return self.chosen.get(option.name) or option.value(self.book)

    def choosing(self, options: Mapping[Option, str]) -> "Setup":
        """An empty value leaves an option as it usually is."""
        chosen = {**self.chosen, **{option.name: value for option, value in options.items()}}
        return self._in_scale(replace(self, chosen={name: value for name, value in chosen.items() if value}))

    def with_game(self, key: str) -> "Setup":
        offered = Setup(key).presets
        left = self._without([preset for preset in self.presets if preset not in offered])
        return left._in_scale(replace(left, key=key))

    def _in_scale(self, new: "Setup") -> "Setup":
        """Amounts that were chosen follow a change of scale."""
        amounts = {o.name for game in GAMES.values() for o in game.options if isinstance(o, Amount)}
        rest = {name: value for name, value in new.chosen.items() if name not in amounts}
        scale = replace(new, chosen=rest).book.scale
        scaled = {
            name: str(int(v) * scale // self.book.scale) for name, v in new.chosen.items() if name in amounts
        }
        return replace(new, chosen=rest | scaled)

    # Presets

    @property
    def presets(self) -> list[Preset]:
        return [preset for preset in PRESETS if preset.options.keys() <= {*self.house_rules}]

    def _values(self, preset: Preset) -> dict[Option, str]:
        scale = self.book.scale
        return {o: str(int(v) * scale) if isinstance(o, Amount) else v for o, v in preset.options.items()}

    def has(self, preset: Preset) -> bool:
        return all(self.value(option) == value for option, value in self._values(preset).items())

    def toggling(self, preset: Preset) -> "Setup":
        if self.has(preset):
            return self._without([preset])
        with_it = self.choosing(self._values(preset))
        rivals = [other for other in self.presets if not with_it.has(other)]
        return self._without(rivals).choosing(self._values(preset))

    def _without(self, presets: Sequence[Preset]) -> "Setup":
        """What they share with another that is on stays."""
        lit = [preset for preset in self.presets if self.has(preset)]
        kept = {option for preset in lit if preset not in presets for option in preset.options}
        return self.choosing({o: "" for p in lit for o in p.options if o not in kept})

    # Boxes

    @property
    def editions(self) -> list[Edition]:
        return [*map(shipped, shipped_keys()), *self.boxes.values()]

    def edition(self, board: str = "") -> Edition:
        """That of a board, or with none named, of the first."""
        own = self.options.get(edition_on(board or self.game.part(Boxes).boards[0]).name)
        return find_edition(
            own or self.chosen.get(EDITION.name) or self.game.usual.get(EDITION, USUAL), self.boxes
        )

    def with_edition(self, key: str, board: str = "") -> "Setup":
        """With no board named, on all of them."""
        others: dict[Option, str] = (
            {} if board else {edition_on(each): "" for each in self.game.part(Boxes).boards}
        )
        return self.choosing({**others, edition_on(board): key})

    def with_boxes(self, boxes: Mapping[str, Edition]) -> "Setup":
        """A board whose box is gone has the usual one again."""
        gone = self.boxes.keys() - boxes.keys()
        return self._in_scale(
            replace(self, chosen={n: v for n, v in self.chosen.items() if v not in gone}, boxes=boxes)
        )

    # Starting

    def start(
        self, names: Sequence[str], deeds: Iterable[DescribesDeed] = (), tokens: Sequence[str] = ()
    ) -> Ledger:
        ledger = Ledger(self.game.open(names, self.options, deeds, self.boxes))
        hand_out(self.game, ledger, dict(zip(ledger.book.names, tokens, strict=False)))
        each = int(self.value(DEALT)) if DEALT in self.house_rules else 0
        for call in deal(ledger.book, each, self.value(DEALT_FREE) == ON, SystemRandom()):
            ledger.append(self.game.judge(ledger, call))
        return ledger

    def to_remember(self, names: Sequence[str]) -> dict[str, Any]:
        boxes = {o.name for game in GAMES.values() for o in game.options if isinstance(o, BoxOption)}
        return {
            "game": self.key,
            "names": list(names),
            "boxes": {n: v for n, v in self.chosen.items() if n in boxes},
        }


def last_table(remembered: Any, boxes: Mapping[str, Edition]) -> tuple[Setup, list[str]]:
    """The game, boxes and names of the last table, as far as they still make sense."""
    setup, names = Setup(boxes=boxes), list[str]()
    with suppress(LookupError, TypeError, AttributeError, Refusal):
        names = [str(name) for name in remembered["names"]][: limits.PLAYERS]
        setup = setup.with_game(remembered["game"])
        with_boxes = replace(setup, chosen=dict(remembered["boxes"]))
        # Under any game that the table may turn to.
        if all(with_boxes.with_game(key).book for key in GAMES):
            setup = with_boxes
    return setup, names
