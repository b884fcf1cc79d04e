"""How much to keep: the table's map, with what each square would cost one player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from companion.advice.dangers import DEAR, LAPS, Danger, dangers, to_keep
from companion.advice.income import USUAL_ROLL
from companion.advice.odds import assumption
from companion.advice.wording import about, about_all, compact
from companion.board.squares import Kind
from companion.games.classic import Classic
from companion.lists import when
from companion.rules.leaving import Leaving
from companion.rules.rent import JAIL_RENT
from companion.text.phrases import listed
from screens.flows.advice.asking import advising, estimate, meanwhile
from screens.flows.flow import Block, Choice, Scene, Taps, Tile, Tone, View
from screens.flows.table_map import Plot, TableMap, enlarging, opening_cards, table_picture
from screens.flows.views import Choices, Lines, Sheet


@dataclass(frozen=True)
class Legend(Block):
    entries: Sequence[tuple[Danger, str, str]]  # each with its name, and where it begins


@dataclass(frozen=True, kw_only=True)
class WhatToKeep(TableMap):
    player: str

    def view(self, s: Scene) -> View:
        book, player, game = s.book, self.player, advising(s, self.player)
        found, picture = dangers(game, book, player), table_picture(s, opening_cards(s))

        def plot(each: Plot) -> Plot:
            if toll := found.tolls.get(each.square.name):
                return Plot(each.square, Tile(figure=compact(book, toll.amount)), None, toll.danger)
            return each if each.tile.owner == player else Plot(each.square, Tile(), None)

        def who(other: str) -> Choice:
            if other == player:
                return Choice("on show", self, tone=Tone.CHOSEN)
            return Choice("show theirs", replace(self, player=other))

        after = book.players[(book.players.index(player) + 1) % len(book.players)]
        onward = Choice("Next player", replace(self, player=after), s.name(after))
        picture = replace(
            picture,
            plots=[*map(plot, picture.plots)],
            headline=self._headline(s),
            notes={
                board: f"{about(book, cost, book.board.first(Kind.JAIL, board).unit)}\nto cross"
                for board, cost in found.crossings.items()
            },
            beside=[self._legend(s, game), Choices([onward]), Lines(self._method(s, game))],
        )
        blocks = [enlarging(picture, self.board, lambda board: replace(self, board=board))]
        return Sheet(
            f"How much should {s.name(player)} keep?",
            blocks,
            Taps(who, named=player, is_optional=True),
            stays_under=True,
        )

    def _headline(self, s: Scene) -> str:
        found, name = estimate(s, to_keep, self.player), s.name(self.player)
        if not found.value:
            return meanwhile(found)
        cash = about_all(s.book, found.value) if any(found.value.values()) else "no cash at all"
        has = f" {name} has {listed(s.guide.balances(s.book, self.player))}." * s.book.keeps_money
        return f"With {cash}, {name} gets round a lap nine times in ten without selling.{has}"

    def _legend(self, s: Scene, game: Classic) -> Legend:
        book, owed = s.book, s.book.owes(self.player)

        def over(sums: Mapping[str, int]) -> str:
            left = (book.show(max(amount - owed.get(unit, 0), 0), unit) for unit, amount in sums.items())
            return f"over {' or '.join(left)}"

        cash = {unit: book.balance(self.player, unit) for unit in book.units}
        means = [
            (Danger.RUIN, "Ruin", over(game.part(Leaving).raisable(book, self.player))),
            (Danger.ABOVE_CASH, "Above cash", over(cash)),
        ]
        dear = book.show(DEAR * book.scale, "" if book.units[1:] else book.units[0])
        return Legend([*when(book.keeps_money, *means), (Danger.DEAR, "Costly", f"over {dear}")])

    def _method(self, s: Scene, game: Classic) -> list[str]:
        jailed = [each for each in s.book.jail if each != self.player and not JAIL_RENT.is_on(s.book)]
        return [
            f"From {LAPS} trial laps at today's rents. Salaries and rents coming in pay for part of a lap.",
            f"Utilities are at a roll of {USUAL_ROLL}." * (not s.book.units[1:]) or assumption(game),
            *when(jailed, f"This takes {s.names(jailed)} to be out of jail."),
        ]
