"""What a call may have been meant to be."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Any

from companion.board.squares import Board, Kind
from companion.calls.common import Collects, Gives, PassesGo, Pays, Trade
from companion.calls.recasting import recast
from companion.calls.values import Goods, Groups
from companion.ledger.call import Call
from companion.ledger.money import BANK, POT, Money


def other_players(call: Call, players: Collection[str]) -> Iterator[tuple[str, str, Call]]:
    """Who was named, who was meant, and the call with the one for the other."""
    for named in dict.fromkeys(call.parties):
        for meant in players if named in players else ():
            if meant not in call.parties:
                yield named, meant, recast(call, {named: meant})


def the_other_way(call: Call) -> Iterator[Call]:
    if isinstance(call, Pays):
        yield Collects(call.player, call.amount, () if call.others in ((BANK,), (POT,)) else call.others)
    elif isinstance(call, Collects):
        yield Pays(call.player, call.others or (BANK,), call.amount)
    elif isinstance(call, Trade):
        yield from _in_one_part(call, the_other_way)
    elif len(call.parties) == 2 and not (isinstance(call, Gives) and call.goods.deeds):
        one, other = call.parties
        yield recast(call, {one: other, other: one})


def other_boards(call: Call, board: Board) -> Iterator[Call]:
    def vary(value: Any) -> Iterator[Any]:
        if isinstance(value, Groups) and len(value.boards) == 1:
            others = (name for name in board.colours[value.colour] if name not in value.boards)
            yield from (replace(value, boards=(name,)) for name in others)
        elif value in call.places:
            for square in (square for square in board.squares if square.name == value):
                yield from (twin.name for twin in board.twins(square) if twin != square)

    if isinstance(call, PassesGo):
        own = board.first(Kind.GO, call.board)
        return (replace(call, board=go.board) for go in board.of_kind(Kind.GO) if go.amount != own.amount)
    return _in_one_value(call, vary)


def other_amounts(call: Call) -> Iterator[Call]:
    def vary(value: Any) -> Iterator[Money]:
        if isinstance(value, Money):
            yield from (replace(value, amount=amount) for amount in digits_swapped(value.amount))

    return _in_one_value(call, vary)


@lru_cache(maxsize=4096)
def digits_swapped(amount: int) -> tuple[int, ...]:
    # 30 may have been typed as 030, for 300.
    digits = f"0{abs(amount)}"
    swapped = (
        int(digits[:i] + digits[j] + digits[i + 1 : j] + digits[i] + digits[j + 1 :])
        for i, j in combinations(range(len(digits)), 2)
        if i or j == 1
    )
    return tuple(other for other in dict.fromkeys(swapped) if other != abs(amount))


def _in_one_part(trade: Trade, vary: Callable[[Call], Iterator[Call]]) -> Iterator[Call]:
    for index, part in enumerate(trade.parts):
        for other in vary(part):
            yield replace(trade, parts=(*trade.parts[:index], other, *trade.parts[index + 1 :]))


def _in_one_value(whole: Any, vary: Callable[[Any], Iterator[Any]]) -> Iterator[Any]:
    """The whole with one value varied, however deep that lies in it."""
    if isinstance(whole, Call | Goods):
        for field, value in vars(whole).items():
            yield from (replace(whole, **{field: other}) for other in _in_one_value(value, vary))
    elif isinstance(whole, tuple):
        for index, value in enumerate(whole):
            yield from ((*whole[:index], other, *whole[index + 1 :]) for other in _in_one_value(value, vary))
    else:
        yield from vary(whole)
