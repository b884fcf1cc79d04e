"""Where a card sends a token, on the table's map."""

from dataclasses import KW_ONLY, dataclass, replace

from companion.board.decks import Effect, cards
from companion.board.squares import Kind, Square
from companion.calls.common import Lands
from companion.games.classic import Classic
from companion.hearing.guess import NOBODY
from screens.flows.flow import Action, Choice, Flow, Scene, View
from screens.flows.looks import Look
from screens.flows.rent import RentCard, RentGuide
from screens.flows.table_map import table_picture
from screens.flows.views import Choices, Row, Section, Sheet, toggle

_CHANCES = ("First", "Middle", "Last")
_NEAREST = {Effect.NEXT_RAILROAD: "Nearest railroad: ", Effect.NEXT_UTILITY: "Nearest utility: "}
_PREFIXES = {**_NEAREST, Effect.BACK: "Back three: "}


@dataclass(frozen=True)
class CardMoves(Flow):
    """A card means the next such square ahead. This says where that is, and whether GO pays."""

    guide: RentGuide
    game: Classic
    _: KW_ONLY
    board: str | None = None  # where it was drawn
    chance: int = 0  # at which of that board's three

    def view(self, s: Scene) -> View:
        boards, track = s.book.board.names, self.game.track(s.book.board)
        here = self.board or (boards[0] if boards else "")
        chances = s.book.board.of_kind(Kind.CHANCE)
        own = [square for square in chances if square.board == here]
        step = track.steps.index(own[self.chance])
        rows, pins, shows = list[Row](), dict[str, list[Look]](), dict[Square, Flow]()
        for card in cards(1, *_NEAREST, Effect.ADVANCE, Effect.BACK):
            arrival = card.leads_to(track, step)
            if not arrival or not (arrival.square.is_deed or card.effect is Effect.BACK):
                continue
            square, text = arrival.square, _PREFIXES.get(card.effect, "") + arrival.square.name
            if square.is_deed:
                its_card: Flow = RentCard(self.guide, square.name, by_card=card.effect in _NEAREST)
            else:
                its_card = self.guide.called(s, Lands(NOBODY, square.name))
            passes = f"passes GO{' twice' if arrival.salaries > 1 else ''}: tap GO as well"
            detail, number = passes if arrival.salaries else "does not pass GO", str(len(rows) + 1)
            show = Choice("Its card", its_card, name=f"Show {text}")
            rows.append(Row(f"{number}. {text}", detail, [show], square.colour))
            pins.setdefault(square.name, []).append(Look(text, number))
            shows.setdefault(square, its_card)

        def tap(square: Square) -> Action | None:
            if square not in chances:
                return shows.get(square)
            chance = [other for other in chances if other.board == square.board].index(square)
            return replace(self, board=square.board, chance=chance)

        on = [toggle(name, name == here, replace(self, board=name), "board") for name in boards]
        at = [
            toggle(
                name,
                n == self.chance,
                replace(self, chance=n),
                f"after {before.short_title}",
                f"{name} Chance",
            )
            for n, (name, square) in enumerate(zip(_CHANCES, own, strict=True))
            for before in [track.steps[track.steps.index(square) - 1]]
        ]
        picture = replace(
            table_picture(s, tap),
            lit=[*pins, *(square.name for square in chances)],
            picked=[own[self.chance].name],
            pins=pins,
            beside=[Choices(on), Choices(at), Section(rows=rows)],
            is_wordy=True,
        )
        return Sheet("Where was the card drawn?", [picture])
