"""What a lot is worth to each bidder."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.advice.bidding import worth_to_each
from companion.advice.prospects import LAPS
from companion.advice.wording import roughly
from companion.saleroom import Lot
from screens.flows.advice.asking import estimate, forecasts
from screens.flows.flow import Block, Scene
from screens.flows.looks import Look, look_of


@dataclass(frozen=True)
class Worths(Block):
    title: str
    worths: Sequence[tuple[Look, str]]


def worths(s: Scene, lot: Lot) -> list[Worths]:
    if not forecasts(s) or not lot.deeds or not lot.is_for_sale(s.book, {}):
        return []
    found = estimate(s, worth_to_each, lot.deeds).value
    each = [
        (look_of(s.book, p), roughly(s.book, found[p], lot.unit) if found else "…") for p in s.book.players
    ]
    return [
        Worths(f"Worth about this much to each, counting {LAPS} laps of rent to collect or to avoid", each)
    ]
