"""What every game is: a book and a call go in, and an entry or a refusal comes out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from companion import limits
from companion.board.edition import Edition
from companion.calls.common import DescribesDeed, Lands
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry, Opening
from companion.ledger.ledger import Ledger
from companion.ledger.money import Notation
from companion.refusal import AgainstTheRules, Refusal
from companion.rules.bookkeeping import Bookkeeping
from companion.rules.boxes import BoxOption
from companion.rules.checks import free_name
from companion.rules.clock import Pausing
from companion.rules.mending.part import Mending
from companion.rules.option import Amount, Option, Switch
from companion.rules.packing import Packing
from companion.rules.part import Part, Rules
from companion.rules.tokens import Tokens
from companion.rules.worth import Score, places, worth
from companion.text.phrases import listed


class Game(Rules, ABC):
    """It lists its parts. Mending, bookkeeping, tokens, the clock and packing away come with every game."""

    key: str
    parts: ClassVar[tuple[type[Part], ...]]
    switched: ClassVar[Mapping[Switch, type[Part]]] = {}  # the parts that an option adds
    usual: ClassVar[Mapping[Option, str]] = {}  # where it differs from an option's own usual value
    seats = range(2, limits.PLAYERS + 1)
    till: int | None = None  # what the bank holds before anybody is paid, where the box settles it
    notes: tuple[int, ...] = (500, 100, 50, 20, 10, 5, 1)  # times the scale

    def __init__(self) -> None:
        super().__init__((Mending, Bookkeeping, Tokens, *self.parts, Packing, Pausing), self.switched)
        if strays := [option.name for option in self.usual if option not in self.options]:
            raise TypeError(f"No part of {self.title} has the option {strays[0]}.")

    # Setting up

    @abstractmethod
    def lay_out(self, opening: Opening, boxes: Mapping[str, Edition]) -> Opening:
        """With its squares. Of the options, the opening holds only those that choose the boxes."""

    def open(
        self,
        names: Sequence[str],
        options: Mapping[str, str] = {},
        deeds: Iterable[DescribesDeed] = (),
        boxes: Mapping[str, Edition] = {},
    ) -> Opening:
        """`deeds` and `boxes` are what the table has typed in; an option names a box by its key."""
        self.check_seats(len(names))
        players: dict[str, str] = {}
        for seat, name in enumerate(names, 1):
            players[f"p{seat}"] = free_name(name, players.values())
        asked = {self.option(name): value for name, value in options.items()}
        of_boxes = {
            option.name: option.read(value, Notation())
            for option, value in {**self.usual, **asked}.items()
            if isinstance(option, BoxOption)
        }
        opening = self.lay_out(Opening(self.key, players, of_boxes), boxes)
        chosen = dict(opening.options)
        for option in (option for option in self.options if not isinstance(option, BoxOption)):
            if option in asked:
                chosen[option.name] = option.read(asked[option], opening.notation)
            elif usual := self.usual.get(option, option.usual):
                chosen[option.name] = (
                    str(int(usual) * opening.notation.scale) if isinstance(option, Amount) else usual
                )
        ledger = Ledger(opening := replace(opening, options=chosen))
        for deed in deeds:
            ledger.append(self.judge(ledger, deed))
        return self.staked(replace(opening, squares=tuple(ledger.book.squares.values())))

    def staked(self, opening: Opening) -> Opening:
        """With what its options have the bank hand out."""
        book = Book.at(opening)
        pot = dict.fromkeys(book.units, seed) if (seed := self.pot.seed(book)) else {}
        return replace(opening, stake=self.stake(book), pot=pot)

    # Judging

    def judge(self, ledger: Ledger, call: Call) -> Entry:
        """The entry that a call would make. The ledger does not move."""
        if max(len(ledger.entries), len(ledger.asides)) >= limits.ENTRIES:
            raise Refusal(f"A game holds at most {limits.ENTRIES:,} entries, and this one is full.")
        try:
            draft = Draft(ledger, call)
            says = self._play_whole(draft)
        except AgainstTheRules as first:
            # The refusal names every rule that Record anyway would set aside.
            draft = Draft(ledger, replace(call, anyway=True))
            with suppress(Refusal):
                self._play_whole(draft)
            raise AgainstTheRules(*dict.fromkeys((*first.reasons, *draft.overrode))) from None
        if draft.book.is_over and not draft.before.is_over and (winners := self.winners(draft.book)):
            says += f". {listed(map(draft.name, winners))} {'wins' if len(winners) == 1 else 'share the win'}"
        return draft.entry(says, aside=isinstance(call, Lands) and not (draft.transfers or draft.changes))

    def _play_whole(self, draft: Draft) -> str:
        call = draft.call
        if draft.book.is_over and not (call.bookkeeping or call.late):
            draft.forbid("The game is over. Undo its last entry to play on.")
        if call.unpaid and not call.charges:
            raise Refusal("Only a rent, a tax, a fine or a payment can be left unpaid.")
        return self.play(draft, call, draft.before)

    # Who wins

    def score(self, book: Book, player: str) -> Score:
        """What ranks the players of a game that is stopped early."""
        return tuple(worth(self, book, player).values())

    def ranked_by(self, book: Book) -> str:
        return self.terms.worth if book.keeps_money else "what deeds and buildings are worth"

    def places(self, book: Book) -> dict[str, int]:
        return places(book, {player: self.score(book, player) for player in book.players})

    def winners(self, book: Book) -> list[str]:
        """Those whom nobody beats."""
        return [player for player, place in self.places(book).items() if place == 1]
