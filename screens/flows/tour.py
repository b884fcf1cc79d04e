"""A short tour of the sample game, in which the visitor makes the taps."""

from dataclasses import KW_ONLY, dataclass, replace

from companion.board import data
from companion.board.squares import Square
from companion.calls.common import Lands
from companion.ledger.ledger import Ledger
from companion.rules.rent import Rent
from companion.storage.importing import read_game
from screens.flows.classic.hotel_ladder import HotelLadder
from screens.flows.flow import Choice, Do, Errand, Flow, Scene, SubjectGone, Taps, Then, Tone, View
from screens.flows.player_sheet import PlayerSheet
from screens.flows.receipt import NO_RECEIPT, receipt
from screens.flows.table_map import table_picture
from screens.flows.views import Card, Choices, Figure, Foot, Lines, Prose, Sheet

_STEPS = 5
_SECONDS_AN_ENTRY = 17


def sample_game(now: float) -> Ledger:
    """Its moves are spread over an evening that ends now, so that it has a clock and a chart in hours."""
    played = read_game((data.FOLDER / "sample.txt").read_bytes())[0]
    entries = played.everything()
    start = now - _SECONDS_AN_ENTRY * (len(entries) + 1)
    timed = (replace(entry, time=start + _SECONDS_AN_ENTRY * n) for n, entry in enumerate(entries))
    return Ledger(replace(played.opening, time=start), timed)


@dataclass(frozen=True)
class Tour(Flow):
    _: KW_ONLY
    step: int = 1

    def view(self, s: Scene) -> View:
        rent = s.guide.game.part(Rent)
        # The first colour is in view on any screen.
        first = s.book.board.deeds[0].colour
        owned = [deed for deed in s.book.board.deeds if deed.colour == first and s.book.owner(deed)]
        if not owned:
            raise SubjectGone
        deed = max(
            reversed(owned), key=lambda deed: (not (quote := rent.quote(s.book, deed)).excused, quote.amount)
        )
        shown = (self._tile, self._who, self._receipt, self._ladder, self._table)[self.step - 1](s, deed)
        return replace(shown, title=f"Tour, {self.step} of {_STEPS}: {shown.title}")

    @property
    def _next(self) -> "Tour":
        return Tour(step=self.step + 1)

    def _choices(self) -> list[Choice]:
        if self.step == _STEPS:
            return [
                Choice("Start your own game", Errand.NEW_GAME),
                Choice("Look around", Do.CLOSE, tone=Tone.MAIN),
            ]
        return [Choice("End the tour", Do.CLOSE), Choice("Next", self._next, tone=Tone.MAIN)]

    def _tile(self, s: Scene, deed: Square) -> View:
        lines = Lines(
            [f"Somebody lands on {deed.name}. Its tile is lit, with its owner's token and its rent."]
        )
        taps = Taps(
            tiles=lambda square: self._next if square == deed else None, picked=[deed.name], lit=[deed.name]
        )
        return Card("the wall", [Figure("Tap the tile"), lines, Choices(self._choices())], taps)

    def _who(self, s: Scene, deed: Square) -> View:
        def who(player: str) -> Choice | None:
            return (
                Choice("pays", Then(Lands(player, deed.name), self._next))
                if player != s.book.owner(deed)
                else None
            )

        figure = Figure(s.book.show(s.guide.game.part(Rent).quote(s.book, deed).amount, deed.unit))
        lines = Lines([f"That is the rent on {deed.name}. Now tap a player, to pay it."])
        return Card(
            "a rent",
            [figure, lines, Choices(self._choices())],
            Taps(who, picked=[deed.name]),
            colour=deed.colour,
        )

    def _receipt(self, s: Scene, deed: Square) -> View:
        lines = [
            "That is all there is to a rent: what, then who.",
            "It is saved at once, and the receipt stays up for the whole table. Undo takes it back.",
        ]
        return Sheet(
            "two taps", [receipt(s) or NO_RECEIPT, Prose(lines), Foot(self._choices())], fills_wall=False
        )

    def _ladder(self, s: Scene, deed: Square) -> View:
        sheet = PlayerSheet(s.book.deeds[deed.name].owner, tab=deed.colour).view(s)
        ladders = [replace(ladder, advice=[]) for ladder in sheet.find(HotelLadder)]
        lines = Prose(["A tap on a player shows how high they may build, and what the next hotel takes."])
        return Sheet(
            "hotels", [lines, *(ladder.only(lambda _: False) for ladder in ladders), Foot(self._choices())]
        )

    def _table(self, s: Scene, deed: Square) -> View:
        words = [
            "The table's map shows how the boards lie, and teaches the game in a minute.",
            "Standings says who is winning, and a player's sheet where to build and how much to keep.",
            "This game is only a sample, so try anything.",
        ]
        picture = replace(table_picture(s, lambda _: None), beside=[Prose(words)], is_wordy=True)
        return Sheet("the table", [picture, Foot(self._choices())])
