"""One slip, put at random into an evening that bots played, on paper money.

The table does what the evening says, and the book hears of one thing wrongly. From then on the table pays
what the book asks, so the notes, pieces and deeds stay out by just that slip. What the slip makes
impossible later, such as building on a deed that the book thinks unsold, is left out of the game.
None of the audit's own code is used to make a slip or to count the table.
"""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache

from companion.audit.suspects.case import Slip
from companion.calls.common import (
    Builds,
    BuildsTo,
    Buys,
    Collects,
    CountsCash,
    CountsDeeds,
    CountsPieces,
    Gives,
    Lands,
    PassesGo,
    Pays,
    Trade,
)
from companion.ledger.ledger import Ledger
from companion.ledger.money import Money
from companion.refusal import Refusal
from companion.replay import replay
from tests.playing import SCENARIOS

EVENINGS = ("evening_six_players", "evening_high_rollers")
SLIPS = (
    Slip.SALARY,
    Slip.RENT,
    Slip.TWICE,
    Slip.PLAYER,
    Slip.SWAPPED,
    Slip.BOARD,
    Slip.DIGITS,
    Slip.PURCHASE,
    Slip.BUILDING,
)
TILL = 5_000_000


@cache
def evening(name):
    """The game, its opening on paper money, and its calls. On paper the table says who cannot pay."""
    played = replay((SCENARIOS / f"{name}.txt").read_bytes())
    opening = played.ledger.opening
    calls = [
        replace(e.call, unpaid=e.call.charges and any(c.register == "debts" and c.after for c in e.changes))
        for e in played.ledger.entries
    ]
    return played.game, replace(opening, options={**opening.options, "money": "paper"}), calls


def on_the_table(game, book):
    """Notes, pieces and deeds, as the book would have them."""
    things = Counter(
        {("cash", account): amount for (account, unit), amount in book.cash.items() if unit == "USD"}
    )
    things.update({("pieces", piece): left for piece, left in game.buildings.stock(book).items()})
    things.update({("deed", holding.owner, deed): 1 for deed, holding in book.deeds.items()})
    return things


def misheard(slip, call, book, rng):
    """What is entered in place of a call, or None if this slip cannot be made in it."""
    is_rent = isinstance(call, Lands) and call.square in book.deeds
    forgettable = {
        Slip.SALARY: isinstance(call, PassesGo),
        Slip.RENT: is_rent,
        Slip.PURCHASE: isinstance(call, Buys),
        Slip.BUILDING: isinstance(call, Builds | BuildsTo),
    }
    if slip in forgettable:
        return [] if forgettable[slip] else None
    if slip == Slip.TWICE:
        return [call, call]
    if slip == Slip.PLAYER and hasattr(call, "player"):
        return [replace(call, player=rng.choice([p for p in book.players if p != call.player]))]
    if slip == Slip.BOARD and (is_rent or isinstance(call, Buys)):
        field = "square" if is_rent else "deed"
        name = getattr(call, field)
        return [replace(call, **{field: name[:-1] + rng.choice("ABCD".replace(name[-1], ""))})]
    if slip in (Slip.SWAPPED, Slip.DIGITS) and (wrong := _mistyped(slip, call, rng)):
        return [wrong]
    return None


def _mistyped(slip, call, rng):
    def swapped(money):
        digits = list(str(money.amount))
        at = rng.randrange(max(len(digits) - 1, 1))
        digits[at : at + 2] = digits[at : at + 2][::-1]
        return Money(int("".join(digits)))

    if isinstance(call, Trade):
        *deeds, cash = call.parts
        wrong = isinstance(cash, Gives) and not cash.goods.deeds and _mistyped(slip, cash, rng)
        return wrong and replace(call, parts=(*deeds, wrong))
    if isinstance(call, Gives) and slip == Slip.SWAPPED:
        return replace(call, player=call.other, other=call.player)
    if isinstance(call, Gives):
        return replace(call, goods=replace(call.goods, cash=tuple(map(swapped, call.goods.cash))))
    if isinstance(call, Pays | Collects) and slip == Slip.DIGITS:
        return replace(call, amount=swapped(call.amount))
    if isinstance(call, Pays):
        return Collects(call.player, call.amount, () if call.others == ("pot",) else call.others)
    if isinstance(call, Collects):
        return Pays(call.player, call.others or ("bank",), call.amount)
    return None


class Table:
    def __init__(self, game, opening):
        self.game, self.ledger = game, Ledger(opening)
        self.out_by = Counter()
        self.untouchable = set()
        self.enter(CountsCash("till", Money(TILL + self.ledger.book.balance("bank", "USD"))))

    def enter(self, call, ledger=None):
        ledger = ledger or self.ledger
        entry = self.game.judge(ledger, call)
        ledger.append(entry)
        return entry

    def slip(self, call, heard):
        """Returns False, and changes nothing, if the app would refuse it or show that nothing was due."""
        true, booked = self.ledger.copy(), self.ledger.copy()
        try:
            if any(
                entry.aside for entry in [self.enter(call, true), *(self.enter(c, booked) for c in heard)]
            ):
                return False
        except Refusal:
            return False
        out_by = on_the_table(self.game, true.book)
        out_by.subtract(on_the_table(self.game, booked.book))
        if not any(out_by.values()):
            return False
        self.ledger, self.out_by = booked, out_by
        book = booked.book
        wrong = (d for d in book.board.deeds if true.book.deeds.get(d.name) != book.deeds.get(d.name))
        self.untouchable = {street.name for deed in wrong for street in book.board.group(deed)}
        return True

    def play(self, call):
        with suppress(Refusal):
            entry = self.game.judge(self.ledger, call)
            if self.untouchable.isdisjoint(change.key for change in entry.changes):
                self.ledger.append(entry)
                for gone in (change.key for change in entry.changes if change.register == "out"):
                    self._hand_over(gone, entry)

    def _hand_over(self, gone, entry):
        """A bankrupt hands over the notes and deeds that they really hold."""
        debts = (change.before for change in entry.changes if change.register == "debts" and change.before)
        creditors = {debt.payee for debt in debts if debt.payer == gone}
        taker = creditors.pop() if len(creditors) == 1 else "bank"
        for kind, _, *deed in [thing for thing in self.out_by if thing[1] == gone]:
            self.out_by[kind, taker, *deed] += self.out_by.pop((kind, gone, *deed))

    def count(self):
        """Counts everything. Returns False if the table could not be so, with somebody below zero."""
        book = self.ledger.book
        things = on_the_table(self.game, book)
        things.update(self.out_by)
        if any(things["cash", player] < 0 for player in book.players):
            return False
        self.enter(CountsCash("till", Money(TILL + things["cash", "bank"])))
        for piece in ("houses", "hotels"):
            self.enter(CountsPieces(piece, things["pieces", piece]))
        for player in book.players:
            self.enter(CountsCash(player, Money(things["cash", player])))
            deeds = tuple(deed.name for deed in book.board.deeds if things["deed", player, deed.name] > 0)
            self.enter(CountsDeeds(player, deeds))
        return True


def game_with(slip, seed, name=None, calls_played=None):
    """A counted game with one slip in it. The only earlier count is the till's, before the first call."""
    rng = random.Random(f"{slip} {seed}")
    game, opening, calls = evening(name or EVENINGS[seed % len(EVENINGS)])
    while True:
        played = calls[: calls_played or rng.randrange(len(calls) * 3 // 4, len(calls))]
        if table := _with_slip(Table(game, opening), played, slip, rng):
            return table.ledger


def _with_slip(table, calls, slip, rng):
    # Each call in which the slip can be made has the same chance of being tried.
    owned = replace(table.ledger.book, deeds={deed.name: None for deed in table.ledger.book.board.deeds})
    at = rng.choice([i for i, call in enumerate(calls) if misheard(slip, call, owned, rng) is not None])
    for call in calls[:at]:
        table.play(call)
    heard = misheard(slip, calls[at], table.ledger.book, rng)
    if heard is None or not table.slip(calls[at], heard):
        return None
    for call in calls[at + 1 :]:
        table.play(call)
    return table if any(table.out_by.values()) and table.count() else None
