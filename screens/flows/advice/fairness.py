"""Is it fair? What a trade's review adds to its exact figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.advice.estimates import Estimate
from companion.advice.fairness import Fairness, judging
from companion.advice.income import built_up, rent_a_round
from companion.advice.odds import assumption
from companion.advice.wording import about, per_cent, roughly
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.entry import Entry
from companion.text.phrases import counted, listed, sentence
from companion.work import Sharpening
from screens.flows.advice.asking import advised, estimate, forecasts, meanwhile, seconds_left
from screens.flows.flow import Block, Scene
from screens.flows.looks import Look, look_of
from screens.flows.trade_review import Shift

# At a lead of so much in chance, the mark is at the end of the scales.
_FULL_TILT = 0.2
_SLIGHT_TILT = 0.4  # where only prospects tell the sides apart
_TRIFLE = 50  # times the scale


@dataclass(frozen=True)
class Scales(Block):
    verdict: str
    others: str  # what it does to those who are not in it
    method: str
    ends: Sequence[tuple[Look, tuple[str, str]]]  # two sides, with their chance before and after
    tilt: float | None  # from −1, where the first gains all, to 1


def _judging(game: Classic, book: Book, entry: Entry, seconds: float | None) -> Sharpening[Fairness]:
    after = book.copy()
    after.apply(entry)
    return judging(game, book, after, [p for p in book.players if p in entry.call.parties], seconds)


def fairness(s: Scene, entry: Entry | None) -> Estimate[Fairness] | None:
    """None for a trade that would be refused."""
    return estimate(s, _judging, entry, seconds_left(s)) if entry and forecasts(s) else None


def estimated_shifts(s: Scene, after: Book, player: str, found: Estimate[Fairness] | None) -> Iterator[Shift]:
    if not (game := advised(s)) or player not in s.book.players:
        return
    if found:
        change = found.value and found.value.changes[player]
        old, new = _chances(found.value, player)
        yield Shift(
            "Chance to win", old, new, bool(change and change.by > 0), bool(change and change.is_clear)
        )
    today = s.book, after
    for label, books in (("today", today), ("built up", [built_up(game, book, player) for book in today])):
        was, will_be = (rent_a_round(game, book, player) for book in books)
        for unit in s.book.units:
            old, new = (roughly(s.book, rents[unit], unit) for rents in (was, will_be))
            yield Shift(f"Rent a round, {label}", old, new, will_be[unit] > was[unit])


def _chances(fair: Fairness | None, player: str) -> tuple[str, str]:
    return (
        (per_cent(fair.changes[player].before), per_cent(fair.changes[player].after)) if fair else ("…", "…")
    )


def rents_method(s: Scene) -> list[str]:
    if not (game := advised(s)):
        return []
    how = "Rents go by the odds. Built up is as high as the groups allow, whatever the cash and stock."
    return [f"{how} {assumption(game)}".strip()]


def scales(s: Scene, sides: Sequence[str], found: Estimate[Fairness]) -> Scales:
    fair = found.value
    first, *_, second = [side for side in sides if side in (fair.ahead, fair.behind)] if fair else sides
    ends = [(look_of(s.book, side), _chances(fair, side)) for side in (first, second)]
    if not fair:
        return Scales(meanwhile(found, "Playing the game out both ways…"), "", "", ends, None)
    tilt = (fair.changes[second].by - fair.changes[first].by) / _FULL_TILT
    if fair.is_close:
        tilt = _SLIGHT_TILT * _is_lopsided(s, fair) * (1 if fair.makeweight.payer == second else -1)
    method = f"Estimated by playing the game out {fair.games:,} times each way, with the same dice."
    return Scales(
        f"{_gains(s, fair, sides)} {_makeweight(s, fair)}".strip(),
        _others(s, fair, sides),
        method + " Still playing…" * (not found.is_final),
        ends,
        min(max(tilt, -1), 1),
    )


def _is_lopsided(s: Scene, fair: Fairness) -> bool:
    """Whether it takes cash to even it. Prospects have no say where the games have shown otherwise."""
    payer, payee, cash, is_played_out = fair.makeweight
    if is_played_out or not (fair.changes[payer].is_clear or fair.changes[payee].is_clear):
        return cash is None or cash >= _TRIFLE * s.book.scale
    return not fair.is_close and payer == fair.ahead


def _gains(s: Scene, fair: Fairness, sides: Sequence[str]) -> str:
    clear = [side for side in sides if fair.changes[side].is_clear]
    gain, lose = ([side for side in clear if (fair.changes[side].by > 0) == way] for way in (True, False))
    everybody = "Both" if len(sides) == 2 else "All"
    if len(gain) == len(sides):
        return f"{everybody} gain, {'about alike' if fair.is_close else f'{s.name(fair.ahead)} more'}."
    if len(lose) == len(sides):
        return f"{everybody} lose by it."
    parts = [
        f"{s.names(some)} {verb}{'s' * (not some[1:])}"
        for some, verb in ((gain, "gain"), (lose, "lose"))
        if some
    ]
    if parts:
        return f"{', and '.join(parts)}."
    return (
        "The chances are too close to call."
        if fair.is_close
        else f"{s.name(fair.ahead)} has a little the better of it."
    )


def _makeweight(s: Scene, fair: Fairness) -> str:
    payer, _, cash, is_played_out = fair.makeweight
    if not _is_lopsided(s, fair):
        return "It is about even." * fair.is_close
    name, payee = s.name(payer), s.name(fair.makeweight.payee)
    words = f"all of {name}'s cash would not even it."
    if cash is not None:
        words = f"{about(s.book, cash, s.book.units[0])} more from {name} to {payee} would even it."
    if is_played_out:
        return sentence(words)
    return f"By rents and worth{f' it favours {name}:' if fair.is_close else ','} {words}"


def _others(s: Scene, fair: Fairness, sides: Sequence[str]) -> str:
    others = {player: change for player, change in fair.changes.items() if player not in sides}
    moved = sorted((p for p in others if others[p].is_clear), key=lambda p: -abs(others[p].by))
    points = {player: counted(round(abs(100 * others[player].by)), "point") for player in moved}
    each = (f"{s.name(p)} {'gains' if others[p].by > 0 else 'loses'} about {points[p]}" for p in moved)
    return f"{listed(each, most=3)}." if moved else "Nobody else's chance clearly moves." * bool(others)
