"""Houses and hotels: buying them from the bank, and selling them back."""

from collections.abc import Sequence

from companion.board.squares import Group, Square
from companion.calls.common import Builds, BuildsTo, CountsPieces, Repairs, Sells, SellsTo
from companion.calls.values import HOTEL, Groups, level_words
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, Holding, Transfer
from companion.ledger.money import BANK, percent
from companion.refusal import Refusal
from companion.rules.building import refusals
from companion.rules.building.ladder import ladder
from companion.rules.building.position import HOTELS, HOUSES, Position, floor
from companion.rules.checks import bid, owned, priced
from companion.rules.hooks import InLeaving, InTrades
from companion.rules.part import rule
from companion.rules.paying import charge, invest
from companion.text.phrases import counted

_IN_WORDS = {3: "three", 4: "four"}


def refund(street: Square) -> int:
    return percent(street.house_cost, 50)


class Building(Position, InTrades, InLeaving):
    options = (HOUSES, HOTELS)
    registers = (DEEDS,)

    @rule
    def on_builds(self, draft: Draft, call: Builds) -> str:
        street = owned(draft, call.player, call.deed)
        level = ladder(draft.book).above(draft.book.level(street))
        self.check_holding(draft.book, street, Holding(call.player, level))
        price = bid(draft, call.price, street.unit) if call.price else street.house_cost
        self._put_up(draft, [street], level)
        invest(draft, Transfer(call.player, BANK, price, street.unit, "building", street.name))
        piece = "a house" if level % HOTEL else "a hotel"
        return (
            f"{draft.name(call.player)} builds {piece} on {street.name} for {draft.show(price, street.unit)}"
        )

    @rule
    def on_builds_to(self, draft: Draft, call: BuildsTo) -> str:
        groups = self._groups(draft.book, call)
        streets = [owned(draft, call.player, street.name) for group in groups for street in group]
        self.check_holding(draft.book, streets[0], Holding(call.player, call.level))
        steps = {street: ladder(draft.book).steps(draft.book.level(street), call.level) for street in streets}
        bills = [
            Transfer(call.player, BANK, count * street.house_cost, street.unit, "building", street.name)
            for street, count in steps.items()
            if count > 0
        ]
        if not bills:
            raise Refusal(f"Every street of {call.groups} has {level_words(call.level)} or more already.")
        left = self.stock(draft.book)["houses"]
        lacking = _houses_lacking(self, draft.book, groups, call.level)
        self._put_up(draft, [street for street in streets if steps[street] > 0], call.level)
        if lacking:
            short = refusals.bank_has(left, lacking, "house")
            draft.forbid(
                f"Each street needs {_IN_WORDS[ladder(draft.book).houses]}"
                f" houses before its hotel, and {short}"
            )
        invest(draft, *bills)
        built = _moved(draft.book, call.groups, bills)
        return (
            f"{draft.name(call.player)} builds {built} to {level_words(call.level)} for {draft.total(bills)}"
        )

    def _put_up(self, draft: Draft, streets: Sequence[Square], level: int) -> None:
        # Judged before the price, so that nobody is sent to raise cash for what may not be built.
        before = draft.book.copy()
        for street in streets:
            draft.alter(street, level=level)
        for fault in self.game.newly_broken(draft, before):
            draft.forbid(fault.refusal(before))

    @rule
    def on_sells(self, draft: Draft, call: Sells) -> str:
        street = owned(draft, call.player, call.deed)
        if not (level := draft.book.level(street)):
            raise Refusal(f"No house or hotel stands on {street.name}.")
        piece = "a house" if level % HOTEL else "a hotel"
        paid = draft.total(take_down(draft, [street], ladder(draft.book).below(level)))
        return f"{draft.name(call.player)} sells {piece} from {street.name} for {paid}"

    @rule
    def on_sells_to(self, draft: Draft, call: SellsTo) -> str:
        book = draft.book
        streets = []
        for group in self._groups(book, call):
            # A split group has buildings only by an override, and each owner must be able to sell their own.
            streets += [s for s in group if book.owner(s) == call.player] or [
                owned(draft, call.player, group[0].name)
            ]
        if not ladder(book).has(call.level):
            self.check_holding(book, streets[0], Holding(call.player, call.level))
        if not (refunds := take_down(draft, streets, call.level)):
            has = f"more than {level_words(call.level)}" if call.level else "a house or a hotel to sell"
            raise Refusal(f"No street of {call.groups} has {has}.")
        sold = _moved(book, call.groups, refunds)
        return (
            f"{draft.name(call.player)} sells {sold} to {level_words(call.level)} for {draft.total(refunds)}"
        )

    def _groups(self, book: Book, call: BuildsTo | SellsTo) -> list[Group]:
        return [book.board.colours[call.groups.colour][board] for board in call.groups.boards]

    @rule
    def on_repairs(self, draft: Draft, call: Repairs) -> str:
        deeds, unit = self.under_repair(draft, call)
        per_house, per_hotel = (priced(draft, rate, unit, least=0)[0] for rate in call.rates)
        levels = [draft.book.level(deed) for deed in deeds]
        houses, hotels = sum(level % HOTEL for level in levels), sum(level // HOTEL for level in levels)
        amount = houses * per_house + hotels * per_hotel
        verb = charge(
            draft, Transfer(call.player, self.game.levies_go_to(draft.book), amount, unit, "repairs")
        )
        pieces = f"{counted(houses, 'house')} and {counted(hotels, 'hotel')}"
        return f"{draft.name(call.player)} {verb} {draft.show(amount, unit)} for repairs to {pieces}"

    def under_repair(self, draft: Draft, call: Repairs) -> tuple[list[Square], str]:
        return draft.book.deeds_of(call.player), draft.book.units[0]

    @rule
    def on_counts_pieces(self, draft: Draft, call: CountsPieces) -> str:
        return f"Count: the bank holds {counted(call.number, call.piece[:-1])}"

    def check_parting(self, draft: Draft, deed: Square) -> None:
        if any(map(draft.book.level, group := draft.book.board.group(deed))):
            draft.forbid(refusals.parting(group, draft.book))

    def raisable(self, book: Book, deed: Square) -> int:
        return ladder(book).steps(0, book.level(deed)) * refund(deed)

    def sell_up(self, draft: Draft, player: str) -> None:
        take_down(draft, draft.book.deeds_of(player), 0)


def take_down(draft: Draft, streets: Sequence[Square], level: int) -> list[Transfer]:
    refunds = []
    for street in streets:
        if (steps := ladder(draft.book).steps(level, draft.book.level(street))) > 0:
            owner = draft.book.deeds[street.name].owner
            refunds.append(Transfer(BANK, owner, steps * refund(street), street.unit, "sale", street.name))
            draft.alter(street, level=level)
    draft.move(*refunds)
    return refunds


def _moved(book: Book, asked: Groups, transfers: Sequence[Transfer]) -> Groups:
    boards = {book.squares[transfer.square].board for transfer in transfers}
    return Groups(asked.colour, tuple(board for board in asked.boards if board in boards))


def _houses_lacking(game: Position, book: Book, groups: Sequence[Group], target: int) -> int:
    """How many more houses the bank would need for some order of single steps to pass every hotel.

    A group that reaches its next hotel hands back all its houses, so doing first whichever needs the
    fewest, of those whose gate is open, never hurts.
    """
    free = game.stock(book)["houses"]
    waiting = [[book.level(street) for street in group] for group in groups]
    street = groups[0][0]
    others = [
        floor(book, g)
        for g in book.groups_of(book.deeds[street.name].owner, street.colour)
        if g not in groups
    ]

    def next_hotel(levels: list[int]) -> int:
        return (min(levels) // HOTEL + 1) * HOTEL

    def need(levels: list[int]) -> int:
        return sum(max(next_hotel(levels) - HOTEL + ladder(book).houses - level, 0) for level in levels)

    def gate_is_open(levels: list[int]) -> bool:
        return game.ceiling(min(levels), [*map(min, waiting), *others]) >= next_hotel(levels)

    while rising := [levels for levels in waiting if next_hotel(levels) <= target]:
        levels = min(list(filter(gate_is_open, rising)) or rising, key=need)
        if need(levels) > max(free, 0):
            return need(levels) - max(free, 0)
        hotel = next_hotel(levels)
        free += sum(level % HOTEL for level in levels if level < hotel)
        levels[:] = [max(level, hotel) for level in levels]
    return 0
