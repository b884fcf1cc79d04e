"""Small positions, and the best that any sequence of steps can do in them. It knows only the real rules."""

import random

from companion.advice.income import rent_a_roll
from companion.calls.common import Builds, Lifts, Mortgages, Sells, SellsTo
from companion.calls.values import Groups
from companion.ledger.draft import Draft
from companion.ledger.entry import Holding
from companion.refusal import Refusal
from tests.playing import classic, quadopoly

CASH = 5_000


def small_position(seed):
    """Ann has two or three groups of streets, often at a gate or in a shortage, and some railroads."""
    dice = random.Random(seed)
    is_classic, spoils = dice.random() < 0.3, dice.choice(("on", "off"))
    early = f"option hotel-after {dice.choice('443')}\n" * is_classic
    opening = f"{early}option starting-cash {CASH}\noption double-when-mortgaged {spoils}"
    table = (classic if is_classic else quadopoly)(opening)
    game, book = table.game, table.book
    colours = dice.sample(
        [colour for colour in book.board.colours if colour not in ("railroad", "utility")], 3
    )
    while True:
        book.deeds.clear()
        around = dice.choice((0, 1, 3, 4) if is_classic else (0, 2, 4, 5, 6, 9))
        groups = [*book.board.groups(colours[0])][: dice.choice((2, 2, 3))]
        groups += [next(iter(book.board.groups(colour))) for colour in colours[1:]]
        for group in groups[:3]:
            floor = max(around - dice.choice((0, 0, 1, 2, 4)), 0)
            is_pledged = not floor and dice.random() < 0.4
            for deed in group:
                level = 0 if is_pledged else floor + (dice.random() < 0.3)
                book.deeds[deed.name] = Holding("p1", level, is_pledged and dice.random() < 0.6)
        for deed in next(iter(book.board.groups("railroad")))[: dice.choice((0, 0, 2))]:
            book.deeds[deed.name] = Holding("p1", 0, dice.random() < 0.6)
        for piece, left in game.buildings.stock(book).items():
            book.options[piece] = str(
                int(book.options[piece]) - left + dice.choice((0, 1, 2, 4, 7, 9, 30, 30))
            )
        if not any(game.faults(book, book.board.colours)):
            return table, dice


def _reached(table, moves, goes_on):
    """Every book that the moves lead to. Those for which `goes_on` fails are not left again."""
    seen, edge = {}, [table.book]
    while edge:
        book = edge.pop()
        key = tuple(book.deeds.values())
        if key not in seen:
            seen[key] = book
            for call in moves(book) if goes_on(book) else ():
                draft = Draft(table.ledger, call, book)
                try:
                    table.game.play(draft, call, book)
                except Refusal:
                    continue
                edge.append(draft.book)
    return seen.values()


def rent(table, book):
    return rent_a_roll(table.game, book, "p1")["USD"]


def best_for(table, budget):
    def left(book):
        return book.balance("p1", "USD") - CASH + budget

    def moves(book):
        for deed in book.deeds_of("p1"):
            if book.is_mortgaged(deed):
                yield Lifts("p1", (deed.name,))
            elif 0 < deed.house_cost <= left(book) and book.level(deed) == min(
                map(book.level, book.board.group(deed))
            ):
                yield Builds("p1", deed.name)

    books = _reached(table, moves, lambda book: left(book) > 0)
    return max(rent(table, book) for book in books if left(book) >= 0)


def best_after_raising(table, need):
    def is_short(book):
        return book.balance("p1", "USD") < CASH + need

    def moves(book):
        for deed in book.deeds_of("p1"):
            group = book.board.group(deed)
            top = max(map(book.level, group))
            if not top and not book.is_mortgaged(deed):
                yield Mortgages("p1", (deed.name,))
            elif top and book.level(deed) == top:
                yield Sells("p1", deed.name)
            if deed == group[0]:
                yield from (SellsTo("p1", Groups(deed.colour, (deed.board,)), level) for level in range(top))

    return max(
        (rent(table, book) for book in _reached(table, moves, is_short) if not is_short(book)), default=None
    )
