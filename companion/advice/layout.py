"""A game's board and house rules as plain tables, for play-outs. Deeds, groups and steps go by number."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from companion.advice.income import USUAL_ROLL
from companion.advice.moves import OUTCOMES, arrest, stops
from companion.advice.odds import odds
from companion.board.decks import Effect, cards
from companion.board.squares import Board, Group, Kind
from companion.board.track import Track
from companion.calls.values import HOTEL
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.money import Notation
from companion.rules.building.ladder import ladder
from companion.rules.building.part import Building, refund
from companion.rules.going_round import GO_BONUS, SALARY, TAXES
from companion.rules.jail import FINE
from companion.rules.mortgages import interest, lifting_cost
from companion.rules.rent import DOUBLE_WHEN_MORTGAGED, JAIL_RENT, PrintedRent, street_rent
from companion.rules.short_game import ENDS_AFTER
from companion.rules.speed_die import SPEED_DIE

NO_DEED = -1
# The Speed Die's faces: the pips that it adds, and whether the token then goes on. The bus is not taken.
_SPEED_DIE = ((1, False), (2, False), (3, False), (0, True), (0, True), (0, False))


class Roll(NamedTuple):
    pips: int
    is_double: bool
    goes_on: bool = False  # to the next deed for sale, or else the next that charges


class Rung(NamedTuple):
    """A complete group after so many steps of even building, the best street first."""

    levels: tuple[int, ...]
    rents: tuple[int, ...]
    floor: int
    top: int
    houses: int
    hotels: int
    cost: int  # of all that stands
    refund: int
    income: float  # a roll


def rolls(sides: int, has_speed_die: bool = False) -> list[Roll | None]:
    """What each value of a random byte stands for. Those that are left over stand for nothing."""
    faces = range(1, sides + 1)
    every: list[Roll | None] = [
        Roll(a + b + pips, a == b, goes_on)
        for a, b, (pips, goes_on) in product(faces, faces, _SPEED_DIE if has_speed_die else [(0, False)])
    ]
    return every * (OUTCOMES // len(every)) + [None] * (OUTCOMES % len(every))


def salaries(book: Book, track: Track) -> list[int]:
    """What GO has paid by each step of two laps."""
    steps = [track.move(step - 1, 1) for step in range(2 * len(track.steps))]
    return [*accumulate(SALARY.on(book, each.square) if each.salaries else 0 for each in steps)]


class Layout:
    def __init__(self, game: Classic, book: Book) -> None:
        board, track, chances = book.board, game.track(book.board), odds(game, book.board)
        self.rents, self.building = game.part(PrintedRent), game.part(Building)
        self.scale, self.rolls_a_lap = book.scale, chances.rolls_a_lap
        # Deeds
        self.deeds = deeds = board.deeds
        self.numbers = {deed.name: number for number, deed in enumerate(deeds)}
        self.price, self.mortgage = [d.price for d in deeds], [d.mortgage for d in deeds]
        self.interest, self.lifting = [*map(interest, deeds)], [*map(lifting_cost, deeds)]
        self.is_utility = [deed.kind is Kind.UTILITY for deed in deeds]
        self.is_railroad = [deed.kind is Kind.RAILROAD for deed in deeds]
        # What turns its rent, or a utility's rate, into income a roll.
        self.weight = [chances.shares[d.name] * (USUAL_ROLL if d.kind is Kind.UTILITY else 1) for d in deeds]
        self.utility_card = cards(book.scale, Effect.NEXT_UTILITY)[0].amount
        # Groups
        groups = [group for colour in board.colours for group in board.groups(colour)]
        self.groups = [tuple(self.numbers[deed.name] for deed in group) for group in groups]
        self.group_of = [groups.index(board.group(deed)) for deed in deeds]
        self.alike = [[*map(groups.index, board.groups(group[0].colour))] for group in groups]
        self.rungs = [self._rungs(book, group) if group[0].kind is Kind.STREET else [] for group in groups]
        self.appeal = [*map(_appeal, self.rungs)]
        # The track
        self.steps, self.stops = track.steps, stops(track)
        self.deed_at = [self.numbers.get(square.name, NO_DEED) for square in track.steps]
        self.jail_of = [arrest(track, step).step for step in range(len(track.steps))]
        self.salaries = salaries(book, track)
        self.fine = [FINE.on(book, track.steps[jail]) for jail in self.jail_of]
        self.tax = [TAXES[s.kind].on(book, s) if s.kind in TAXES else 0 for s in track.steps]
        self.bonus = [GO_BONUS.of(book) * (square.kind is Kind.GO) for square in track.steps]
        self.is_parking = [square.kind is Kind.FREE_PARKING for square in track.steps]
        # House rules
        self.rolls, self.rolls_in_jail = rolls(game.dice[0], SPEED_DIE.is_on(book)), rolls(game.dice[0])
        self.has_pot, self.seed = game.pot.is_kept(book), game.pot.seed(book)
        self.jail_rent, self.doubles_beside_a_mortgage = (
            JAIL_RENT.is_on(book),
            DOUBLE_WHEN_MORTGAGED.is_on(book),
        )
        self.ends_after = ENDS_AFTER.of(book)

    def _rungs(self, book: Book, group: Group) -> list[Rung]:
        weights = [self.weight[self.numbers[street.name]] for street in group]
        best_first = sorted(range(len(group)), key=lambda index: -weights[index] * group[index].rents[-1])
        levels, rents = [0] * len(group), [street_rent(street, 0, doubled=True) for street in group]
        found, cost, back = list[Rung](), 0, 0
        steps = product(ladder(book).levels(self.building.top_level)[1:], best_first)
        for level, index in ((0, -1), *steps):
            if level:
                levels[index], rents[index] = level, street_rent(group[index], level)
                cost, back = cost + group[index].house_cost, back + refund(group[index])
            hotels = sum([each // HOTEL for each in levels])
            income = sum([weight * rent for weight, rent in zip(weights, rents, strict=True)])
            houses = sum(levels) - HOTEL * hotels
            found.append(Rung((*levels,), (*rents,), min(levels), level, houses, hotels, cost, back, income))
        return found


def _appeal(rungs: Sequence[Rung]) -> list[float]:
    """For each rung, the best return on going on from it, as far as the next row of hotels."""
    return [
        max(
            (
                (later.income - rung.income) / max(later.cost - rung.cost, 1)
                for later in rungs[index + 1 :]
                if later.floor == later.top <= rung.floor // HOTEL * HOTEL + HOTEL
            ),
            default=0,
        )
        for index, rung in enumerate(rungs)
    ]


def layout(game: Classic, book: Book) -> Layout:
    return _layout(game, book.board, book.notation, tuple(book.options.items()))


@lru_cache(maxsize=4)
def _layout(game: Classic, board: Board, notation: Notation, options: tuple[tuple[str, str], ...]) -> Layout:
    return Layout(game, Book(options=dict(options), notation=notation, _board=board))
