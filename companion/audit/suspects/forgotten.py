"""Things that happened at the table and were never entered."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, permutations
from statistics import median

from companion.audit.counts import Amounts, Thing
from companion.audit.suspects.case import Case, Lead, Slip
from companion.board.squares import Square
from companion.calls.common import (
    Builds,
    BuildsTo,
    Buys,
    Freed,
    Gives,
    Lands,
    Lifts,
    Mortgages,
    PassesGo,
    Sells,
    SellsTo,
    Trade,
)
from companion.calls.values import HOTEL, Goods, Groups
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import DEEDS, Entry
from companion.ledger.money import Money
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.part import Part
from companion.rules.rent import Per, Rent, Visit
from companion.rules.speed_die import rolls
from companion.text.phrases import listed
from companion.work import Work

_SLIPS = {"salary": Slip.SALARY, "purchase": Slip.PURCHASE, "building": Slip.BUILDING}
# The chance that an unentered deal is one deed at one price, of a hundred deeds and some hundreds of prices.
_AT_ANY_PRICE = 2e-5
_BY_CARD = 0.1  # of the landings on a deed that a card can send a player to


# Everyday moves


def everyday(case: Case, player: str) -> Work[list[Lead]]:
    """Every move that a player could have made without naming an amount, as the rules would enter it now."""
    moves = []
    for call in _moves(case, player):
        if (entry := _entered_late(case, call)) and (effect := case.effect(entry)):
            moves.append((_slip(entry), entry, effect))
        yield
    choices = Counter(slip for slip, _, _ in moves)
    lean = _lean_stretch(case, player)
    return [
        _lead(case, slip, entry, effect, lean, 1 / (choices[slip] * len(case.book.players)))
        for slip, entry, effect in moves
    ]


def _moves(case: Case, player: str) -> Iterator[Call]:
    book, game = case.book, case.game
    yield from (PassesGo(player, unit if len(book.units) > 1 else "") for unit in book.units)
    yield Freed(player, "fine")
    yield from (call for part in game.each(Part) for call in part.everyday_moves(book, player))
    # Like squares of other boards do the same.
    squares = {(s.kind, s.unit, s.amount): s for s in reversed(book.board.squares) if not s.is_deed}
    yield from (Lands(player, square.name) for square in squares.values())
    yield from (Buys(player, deed.name) for deed in book.board.deeds if not book.owner(deed))
    for deed in book.deeds_of(player):
        yield (Lifts if book.is_mortgaged(deed) else Mortgages)(player, (deed.name,))
    for group in (group for colour in book.board.colours for group in book.groups_of(player, colour)):
        yield from (step(player, street.name) for street in group for step in (Builds, Sells))
        groups, levels = Groups(group[0].colour, (group[0].board,)), [*map(book.level, group)]
        yield from (BuildsTo(player, groups, min(levels) + rows) for rows in range(1, HOTEL + 1))
        yield from (SellsTo(player, groups, level) for level in range(max(levels))[-HOTEL:])


def _entered_late(case: Case, call: Call) -> Entry | None:
    try:
        return case.game.judge(case.ledger, replace(call, late=True))
    except Refusal:
        return None


def _slip(entry: Entry) -> Slip:
    if any(change.register == DEEDS and not change.before for change in entry.changes):
        return Slip.PURCHASE
    return _SLIPS.get(entry.transfers[0].kind, Slip.OTHER) if entry.transfers else Slip.OTHER


def _lead(case: Case, slip: Slip, entry: Entry, effect: Amounts, lean: str, chance: float) -> Lead:
    name, words = case.book.name(entry.call.parties[0]), case.words
    deeds = [change.key for change in entry.changes_in(DEEDS)]
    move = entry.says
    says, evidence = f"This was not entered: {move}", "It would make just this difference."
    if slip == Slip.SALARY:
        says = f"{name}'s {words.salary} was not entered"
        evidence = f"The difference is just one {words.salary}. {lean}".rstrip()
    elif slip == Slip.PURCHASE:
        says = f"{name}'s {words.purchase} of {deeds[0]} was not entered"
        is_ticked = any(thing.deed for thing in case.seen(effect))
        evidence = (
            f"{name} holds the {words.deed}, and the book has it unowned."
            if is_ticked
            else f"It is unowned in the book, and costs just the difference. See whether {name} holds it."
        )
    elif slip == Slip.BUILDING:
        says = f"{name}'s building on {listed(deeds)} was not entered"
        evidence = f"“{move}” would make just this difference. Look at what stands there."
    return Lead(slip, says, evidence, (entry.call,), effect, chance)


def _lean_stretch(case: Case, player: str) -> str:
    """Where a salary is most likely to be missing, since the last count that agreed."""
    purses = {thing: more for thing, more in case.gap.items() if thing.holder == player}
    since, until = case.since(purses or case.gap), max(count.moment for count in case.counts.values())
    paid = [
        entry.number
        for entry in case.ledger.standing(after=since)
        if entry.number < until and any(t.kind == "salary" and t.payee == player for t in entry.transfers)
    ]
    name = case.book.name(player)
    if not paid:
        start = f"the count at entry {since:,}" if since else "the start"
        return f"None was entered for {name} between {start} and this count."
    stretches = [(start - end, end, start) for start, end in pairwise([until, *paid, since])]
    longest, first, last = max(stretches)
    usual = round(median(length for length, _, _ in stretches))
    told = f"{name} had none from entry {max(first, 1):,} to entry {last:,}"
    return (
        f"{told}, and usually had one every {usual:,}." if len(paid) > 3 and longest > usual else f"{told}."
    )


# What the deeds in players' hands give away


def dealings(case: Case, gap: Amounts) -> Iterator[Lead]:
    """An auction or a trade, at whatever price the difference says."""
    book = case.book
    found = [thing for thing, more in gap.items() if thing.deed and more > 0 and thing.holder in book.players]
    cash = {thing: more for thing, more in gap.items() if thing.what in book.units}
    calls: list[Call] = []
    if len(found) == 1 and found[0].deed in book.squares.keys() - book.deeds.keys():
        deed = book.squares[found[0].deed]
        price = -cash.get(Thing(found[0].holder, deed.unit), 0)
        calls += [Buys(found[0].holder, deed.name, Money(price))] if 0 < price != deed.price else []
    elif found and all(thing.deed in book.deeds for thing in found):
        gifts = [Gives(book.deeds[t.deed].owner, Goods((t.deed,)), t.holder) for t in found]
        sides = {gifts[0].player: gifts[0].other, gifts[0].other: gifts[0].player}
        for thing, more in cash.items():
            if more > 0 and thing.holder in sides:
                gifts.append(Gives(sides[thing.holder], Goods(cash=(Money(more, thing.what),)), thing.holder))
        calls.append(Trade(tuple(gifts)))
    for entry in filter(None, (_entered_late(case, call) for call in calls)):
        if case.seen(effect := case.effect(entry)) == gap:
            slip, what = (
                (Slip.TRADE, "A trade") if isinstance(entry.call, Trade) else (Slip.PURCHASE, "An auction")
            )
            holds = listed(f"{book.name(thing.holder)} holds {thing.deed}" for thing in found)
            evidence = f"{holds}, and the book says otherwise."
            yield Lead(
                slip, f"{what} was not entered: {entry.says}", evidence, (entry.call,), effect, _AT_ANY_PRICE
            )


# Rents


def rents(case: Case, gap: Amounts) -> Work[list[Lead]]:
    """A rent is sought at what each deed charged at any time since the last count that agreed."""
    some, amount = next(iter(gap)), abs(next(iter(gap.values())))
    charging, unit = case.game.find(Rent), some.what
    if unit not in case.book.units or not charging:
        return []
    payers: dict[str, list[str]] = {}
    for payer, owner in permutations(case.book.names, 2):
        if case.seen({Thing(payer, unit): -amount, Thing(owner, unit): amount}) == gap:
            payers.setdefault(owner, []).append(payer)
    since, until = case.since(gap), case.counts[some].moment
    # The landings that would cost that amount now, by deed; and for how long each did, of all that could.
    costing: dict[str, dict[tuple[str, Lands], float]] = {}
    lasted: dict[tuple[str, Lands], float] = {}
    last_at: dict[tuple[str, Lands], int] = {}
    # Such a rent moves with all that the visitor holds, and not only with its own colour.
    owned = (deed for deed in case.book.board.deeds if case.book.owner(deed))
    by_visitor = {deed.colour for deed in owned if charging.rent(case.book, deed, Visit()).per is Per.VISITOR}
    all_landings, stale = 0, {*case.book.board.colours}
    for entry, book in case.walk() if payers else ():
        if since < entry.number <= until:
            for deed in (
                d for c in stale & book.board.colours.keys() for g in book.board.groups(c) for d in g
            ):
                visitors = payers.get(book.owner(deed) or "", ()) if deed.unit == unit else ()
                if landings := {k: v for p in visitors for k, v in _costing(charging, book, deed, p, amount)}:
                    costing[deed.name] = landings
                else:
                    costing.pop(deed.name, None)
            stale.clear()
            all_landings += len(book.deeds) * (len(book.names) - len(book.out) - 1)
            for key, share in (item for each in costing.values() for item in each.items()):
                if key[1].player not in book.out:
                    lasted[key], last_at[key] = lasted.get(key, 0) + share, entry.number
        if changed := [book.squares.get(c.key) for c in entry.changes_in(DEEDS)]:
            stale |= {deed.colour for deed in changed if deed} | by_visitor
        yield
    return [
        _rent(case, *key, Money(amount, unit), last_at[key] == until, last_at[key], share / all_landings)
        for key, share in lasted.items()
    ]


def _costing(
    charging: Rent, book: Book, deed: Square, payer: str, amount: int
) -> Iterator[tuple[tuple[str, Lands], float]]:
    """The ways of landing that cost an amount, each with its share of the landings there."""
    if book.is_mortgaged(deed):
        return
    owner = book.deeds[deed.name].owner
    plain, by_card = (charging.rent(book, deed, Visit(payer, by_card=card)) for card in (False, True))
    for quote, card, share in [
        (plain, False, 1.0),
        *when(by_card.amount != plain.amount, (by_card, True, _BY_CARD)),
    ]:
        if not quote.per and quote.amount == amount:
            yield (owner, Lands(payer, deed.name, by_card=card, late=True)), share
        elif quote.per and amount in (quote.amount * roll for roll in rolls(book)):
            landing = Lands(payer, deed.name, roll=amount // quote.amount, by_card=card, late=True)
            yield (owner, landing), share / len(rolls(book))


def _rent(
    case: Case, owner: str, landing: Lands, rent: Money, still: bool, last_at: int, chance: float
) -> Lead:
    name, shown = case.book.name, case.book.show(rent.amount, rent.unit)
    when = (f" on a roll of {landing.roll}" if landing.roll else "") + (" by card" if landing.by_card else "")
    when += "" if still else f" until entry {last_at:,}"
    return Lead(
        Slip.RENT,
        f"A rent of {shown} from {name(landing.player)} to {name(owner)} was not entered",
        f"{name(owner)}'s {landing.square} charged {shown}{when}.",
        (landing, replace(landing, paying=rent)),
        {Thing(landing.player, rent.unit): -rent.amount, Thing(owner, rent.unit): rent.amount},
        chance,
    )
