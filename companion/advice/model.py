"""A position as a few lists, and what a sensible player does with it. It is far quicker than a book.

Players go by their number among those still in. tests/advice/test_model.py holds it against the real rules.
"""

from bisect import insort
from collections.abc import Sequence
from copy import copy

from companion.advice.layout import Rung, layout
from companion.calls.values import HOTEL
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.money import POT, percent
from companion.rules.building.ladder import ladder
from companion.rules.deals import IMMUNITY, LOAN, SHARE, deals_on
from companion.rules.rent import Visit

BANK, THE_POT = -1, -2
FOR_GOOD = 10**9


class Model:
    def __init__(self, game: Classic, book: Book) -> None:
        self.layout = on = layout(game, book)
        self.ids, unit = book.players, book.units[0]
        seat = {player: number for number, player in enumerate(self.ids)}
        self.playing, self.left = [*seat.values()], len(book.out)
        self.cash, self.pot = [book.balance(player, unit) for player in seat], book.balance(POT, unit)
        self.houses, self.hotels = game.buildings.stock(book).values()
        self.changes = 0  # to deeds, made or weighed: what a play-out spends most of its time on
        # By deed
        self.owner = [seat.get(book.owner(deed) or "", BANK) for deed in on.deeds]
        self.mortgaged = [*map(book.is_mortgaged, on.deeds)]
        self.rent = [0] * len(on.deeds)  # a utility's rate; 0 where nothing is due
        # By group
        self.whole = [BANK] * len(on.groups)  # who holds all of it
        self.rung = [0] * len(on.groups)
        # By player
        self.held = [[d for d, owner in enumerate(self.owner) if owner == p] for p in self.playing]
        self.sites: list[list[int]] = [[] for _ in seat]  # their complete groups of streets
        self.is_idle = [False] * len(seat)  # nothing to build or lift, whatever their cash
        for group, deeds in enumerate(on.groups):
            self._regroup(group)
            if self.whole[group] != BANK and on.rungs[group]:
                steps = sum(ladder(book).steps(0, book.level(on.deeds[deed])) for deed in deeds)
                self.rung[group] = min(steps, len(on.rungs[group]) - 1)
        for group in range(len(on.groups)):
            self.reprice(group)
        # Until a group changes, its houses stand where the book has them.
        for number, deed in enumerate(on.deeds):
            if self.rent[number] and any(map(book.level, book.board.group(deed))):
                self.rent[number] = on.rents.rent(book, deed, Visit()).amount
        self.debts = [
            (seat[debt.payer], seat.get(debt.payee, THE_POT if debt.payee == POT else BANK), debt.amount)
            for debt in book.debts.values()
            if debt.payer in seat
        ]
        self.loans = [
            (seat[d.granter], seat[d.holder], d.amount) for d in book.deals.values() if d.kind == LOAN
        ]
        self.shares: dict[int, list[tuple[int, int]]] = {}  # by deed: who has how many per cent
        self.immunity: dict[tuple[int, int], int] = {}  # by deed and visitor: the landings that are left
        for name in {name for deal in book.deals.values() for name in deal.deeds}:
            number = on.numbers[name]
            self.shares[number] = [(seat[d.holder], d.amount) for d in deals_on(book, SHARE, name).values()]
            for deal in deals_on(book, IMMUNITY, name).values():
                key = number, seat[deal.holder]
                self.immunity[key] = self.immunity.get(key, 0) + (deal.amount or FOR_GOOD)

    def copy(self) -> "Model":
        twin = copy(self)
        vars(twin).update({k: v.copy() for k, v in vars(self).items() if isinstance(v, list | dict)})
        twin.held, twin.sites = [*map(list, self.held)], [*map(list, self.sites)]
        return twin

    # Deeds and their rents

    def give(self, deed: int, player: int) -> None:
        """Nothing may stand on its group. Deals on it end."""
        if (old := self.owner[deed]) != BANK:
            self.held[old].remove(deed)
        self.owner[deed] = player
        self.changes += 1
        self.shares.pop(deed, None)
        if player == BANK:
            self.mortgaged[deed] = False
        else:
            self.held[player].append(deed)
            self.is_idle[player] = False
        group = self.layout.group_of[deed]
        # A complete group of railroads or utilities moves the rents of the others.
        has_moved = self._regroup(group) and not self.layout.rungs[group]
        for each in self.layout.alike[group] if has_moved else (group,):
            self.reprice(each)

    def _regroup(self, group: int) -> bool:
        """Whether it has become complete, or ceased to be."""
        deeds, old = self.layout.groups[group], self.whole[group]
        new = self.owner[deeds[0]]
        for deed in deeds:
            if self.owner[deed] != new:
                new = BANK
        if new != old and self.layout.rungs[group]:
            if old != BANK:
                self.sites[old].remove(group)
            if new != BANK:
                self.sites[new].append(group)
        self.whole[group] = new
        return new != old

    def reprice(self, group: int) -> None:
        on, owner, mortgaged, holder = self.layout, self.owner, self.mortgaged, self.whole[group]
        deeds = on.groups[group]
        for index, deed in enumerate(deeds):
            if owner[deed] == BANK or mortgaged[deed]:
                rent = 0
            elif not on.rungs[group] and holder != BANK:
                groups = sum([self.whole[each] == holder for each in on.alike[group]])
                rent = on.rents.in_complete_group(on.deeds[deed], groups)
            elif not on.rungs[group]:
                rent = on.deeds[deed].rents[sum([owner[each] == owner[deed] for each in deeds]) - 1]
            elif holder != BANK and (on.doubles_beside_a_mortgage or not any(mortgaged[d] for d in deeds)):
                rent = on.rungs[group][self.rung[group]].rents[index]
            else:
                rent = on.deeds[deed].rents[0]
            self.rent[deed] = rent

    def standing(self, group: int) -> Rung:
        return self.layout.rungs[group][self.rung[group]]

    def _climb(self, group: int, rung: int) -> None:
        old, new = self.standing(group), self.layout.rungs[group][rung]
        self.houses, self.hotels = (
            self.houses + old.houses - new.houses,
            self.hotels + old.hotels - new.hotels,
        )
        self.cash[self.whole[group]] += (
            old.cost - new.cost if new.cost > old.cost else old.refund - new.refund
        )
        self.rung[group] = rung
        self.changes += 1
        for deed, rent in zip(self.layout.groups[group], new.rents, strict=True):
            self.rent[deed] = rent * (not self.mortgaged[deed])
        if new.houses < old.houses or new.hotels < old.hotels:
            self.is_idle = [False] * len(self.is_idle)

    def _turn_over(self, deed: int) -> None:
        self.cash[self.owner[deed]] += (
            -self.layout.lifting[deed] if self.mortgaged[deed] else self.layout.mortgage[deed]
        )
        self.mortgaged[deed] = not self.mortgaged[deed]
        self.changes += 1
        if self.mortgaged[deed] and self.layout.doubles_beside_a_mortgage:
            self.rent[deed] = 0
        else:
            self.reprice(self.layout.group_of[deed])

    # Figures

    def income(self, player: int) -> float:
        """From one opponent's roll."""
        return sum([self.layout.weight[deed] * self.rent[deed] for deed in self.held[player]])

    def raisable(self, player: int) -> int:
        mortgages = sum(
            [self.layout.mortgage[deed] for deed in self.held[player] if not self.mortgaged[deed]]
        )
        return (
            self.cash[player] + mortgages + sum([self.standing(group).refund for group in self.sites[player]])
        )

    def worth(self, player: int) -> int:
        price = self.layout.price
        deeds = sum([percent(price[d], 50) if self.mortgaged[d] else price[d] for d in self.held[player]])
        loans = sum([amount * ((to == player) - (by == player)) for by, to, amount in self.loans])
        built = sum([self.standing(group).cost for group in self.sites[player]])
        return self.cash[player] + deeds + built + loans - self.owes(player)

    # Paying

    def charge(self, visitor: int, deed: int, pips: int, by_card: bool) -> None:
        """The rent of another's deed, whose owner collects."""
        rent, owner = self.rent[deed], self.owner[deed]
        if self.layout.is_utility[deed]:
            rent = pips * (self.layout.utility_card if by_card else rent)
        elif by_card and self.layout.is_railroad[deed]:
            rent *= 2
        if deed not in self.shares:
            self.pay(visitor, owner, rent)
        elif self.immunity.get((deed, visitor)):
            self.immunity[deed, visitor] -= 1
        else:
            left, parts = rent, []
            for holder, share in self.shares[deed]:
                if holder in self.playing:
                    parts.append((holder, min(percent(rent, share), left)))
                    left -= parts[-1][1]
            parts = [part for part in parts if part[0] != visitor]
            if self.pay(visitor, owner, left + sum(amount for _, amount in parts)):
                for holder, amount in parts:
                    self.pay(owner, holder, amount)

    @property
    def is_over(self) -> bool:
        return len(self.playing) < 2 or 0 < self.layout.ends_after <= self.left

    def settle_debts(self) -> None:
        """Those who can pay do so first, which may save their creditors."""
        while self.debts and not self.is_over:
            debt = min(self.debts, key=lambda debt: (self.raisable(debt[0]) < self.owes(debt[0]), debt))
            self.debts.remove(debt)
            self.pay(*debt)

    def owes(self, player: int) -> int:
        return sum([amount for payer, _, amount in self.debts if payer == player])

    def pay(self, payer: int, payee: int, amount: int) -> bool:
        """False if it bankrupts the payer."""
        if self.cash[payer] < amount:
            if self.raisable(payer) < amount:
                self._bankrupt(payer, max(payee, BANK))
                return False
            self._raise(payer, amount)
        self.cash[payer] -= amount
        if payee >= 0:
            self.cash[payee] += amount
        elif payee == THE_POT and self.layout.has_pot:
            self.pot += amount
        return True

    def _raise(self, player: int, amount: int) -> None:
        """Loose deeds first, then the buildings that earn least, then the rest."""
        on, cash = self.layout, self.cash
        self.is_idle[player] = False
        self._mortgage(player, amount, [d for d in self.held[player] if self.whole[on.group_of[d]] == BANK])
        while cash[player] < amount and (
            built := [group for group in self.sites[player] if self.rung[group]]
        ):
            poorest = min(built, key=lambda group: (rung := self.standing(group)).income / rung.cost)
            # The highest of a colour holds up no other.
            group = max((each for each in built if each in on.alike[poorest]), key=self.rung.__getitem__)
            rungs, now, rung = on.rungs[group], self.standing(group), self.rung[group] - 1
            hotels = (now.top - 1) // HOTEL * HOTEL
            while rungs[rung].top > hotels and (
                cash[player] + now.refund - rungs[rung].refund < amount
                or rungs[rung].houses - now.houses > max(self.houses, 0)
            ):
                rung -= 1
            self._climb(group, rung)
        self._mortgage(player, amount, self.held[player])

    def _mortgage(self, player: int, amount: int, deeds: list[int]) -> None:
        for deed in deeds:
            if self.cash[player] >= amount:
                return
            if not self.mortgaged[deed]:
                self._turn_over(deed)

    def _bankrupt(self, player: int, heir: int) -> None:
        for group in self.sites[player]:
            self._climb(group, 0)
        fees = sum([self.layout.interest[deed] for deed in self.held[player] if self.mortgaged[deed]])
        for deed in [*self.held[player]]:
            self.give(deed, heir)
        self.playing, self.left = [each for each in self.playing if each != player], self.left + 1
        self.loans = [loan for loan in self.loans if player not in loan[:2]]
        self.debts = [
            (by, heir if to == player else to, amount) for by, to, amount in self.debts if by != player
        ]
        cash, self.cash[player] = self.cash[player], 0
        if heir != BANK:
            self.cash[heir] += max(cash, 0)
            if not self.is_over:
                self.pay(heir, BANK, fees)

    # Spending

    def improve(self, player: int, reserve: int) -> None:
        """With the cash above the reserve: builds, frees complete groups to build on, lifts the rest."""
        on, sites = self.layout, self.sites[player]
        pledged = [deed for deed in self.held[player] if self.mortgaged[deed]]
        unfree = {on.group_of[deed] for deed in pledged}
        self.is_idle[player] = not pledged
        if not self._build(player, reserve, [group for group in sites if group not in unfree]):
            return
        for group in (group for group in sorted(unfree) if self.whole[group] == player):
            if self._lift(player, reserve, on.groups[group]) and group in sites:
                self._build(player, reserve, [group])
        self._lift(player, reserve, pledged)

    def _build(self, player: int, reserve: int, groups: list[int]) -> bool:
        """The most appealing first. It tells whether the cash has lasted."""
        appeal = self.layout.appeal
        queue = sorted([(appeal[group][self.rung[group]], group) for group in groups])
        while queue:
            _, group = queue.pop()
            self.changes += 1
            reached, is_poor = self._reach(group, self.cash[player] - reserve)
            if reached > self.rung[group]:
                self._climb(group, reached)
                insort(queue, (appeal[group][reached], group))
                self.is_idle[player] = False
            if is_poor:
                self.is_idle[player] = False
                return False
        return True

    def _reach(self, group: int, spare: int) -> tuple[int, bool]:
        """How far a group can go towards its next row of hotels, and whether it is cash that stops it."""
        on, rungs = self.layout, self.layout.rungs[group]
        now = rungs[self.rung[group]]
        top = now.floor // HOTEL * HOTEL + HOTEL
        if now.top == top - HOTEL > 0:
            floors = [self.standing(g).floor for g in on.alike[group] if self.whole[g] == self.whole[group]]
            top = min(top, on.building.ceiling(now.floor, floors))
        cost, houses, hotels = now.cost + spare, now.houses + self.houses, now.hotels + max(self.hotels, 0)
        for rung in range(self.rung[group], len(rungs) - 1):
            above = rungs[rung + 1]
            if above.top > top or above.houses > houses or above.hotels > hotels:
                return rung, False
            if above.cost > cost:
                return rung, True
        return len(rungs) - 1, False

    def _lift(self, player: int, reserve: int, deeds: Sequence[int]) -> bool:
        """It tells whether all are then free."""
        for deed in deeds:
            if self.mortgaged[deed]:
                if self.cash[player] - self.layout.lifting[deed] < reserve:
                    return False
                self._turn_over(deed)
        return True
