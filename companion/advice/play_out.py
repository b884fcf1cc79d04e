"""One game played on from a position, by players of ordinary habits."""

from collections.abc import Callable, Sequence
from itertools import cycle
from math import ceil
from random import Random
from typing import TypeVar

from companion.advice.layout import NO_DEED
from companion.advice.model import BANK, THE_POT, Model
from companion.advice.moves import SPEEDING
from companion.board.decks import Card, Effect
from companion.rules.jail import TRIES
from companion.work import Work

T = TypeVar("T")
FREE = -1
# Nobody knows this table's habits, so each play-out draws its own. Sums are at the standard scale.
_RESERVES = (50, 150, 300, 600)  # the cash that a player does not build with
_TRADING = (0, 0.1, 0.3, 1)  # how often in a round somebody tries to buy the rest of a group
_PRICES = (1.5, 2, 3, 4)  # what that costs, in list prices
# A game that is still open at the end goes by worth, with rents as they stand for so many more laps.
_LAPS_AHEAD = 3
# The richer is the likelier, by this power of that figure.
_POWER = 3
# One that gives somebody more than this is not played further.
_DECIDED = 0.97
_BUILDS_A_LAP = 5
_ROUNDS_AT_A_TIME = 10


class PlayOut:
    """The same seed gives each player the same dice, cards and habits, whatever the position.

    Seeds that follow one another pass these round the table, so that nobody is luckier than the others.
    """

    def __init__(self, model: Model, misses: Sequence[int], seed: int, rounds: int) -> None:
        self.model, self.layout, self.rounds = model.copy(), model.layout, rounds
        self.misses, self._turns = [*misses], 0  # each prisoner's, or FREE
        on, seats = self.layout, range(len(model.ids))
        deal, passed = divmod(seed, len(seats))
        self.chance = chance = Random(deal)

        def dealt(draw: Callable[[], T]) -> list[T]:
            drawn = [draw() for _ in seats]
            return drawn[passed:] + drawn[:passed]

        self.dice = dealt(lambda: cycle(chance.randbytes(2 * rounds + 8)))
        # The app follows no token, nor whose turn it is.
        places = dealt(lambda: chance.randrange(len(on.steps)))
        self.at = [at if miss == FREE else on.jail_of[at] for at, miss in zip(places, misses, strict=True)]
        self.model.playing.sort(key=lambda player: (player + passed) % len(seats))
        self.reserve = dealt(lambda: chance.choice(_RESERVES) * on.scale)
        # Jail is a shelter only where a prisoner still collects.
        self.waits = dealt(lambda: chance.random() < 0.5 and on.jail_rent)
        self.trading, self.price = _TRADING[deal % len(_TRADING)], chance.choice(_PRICES)

    def shares(self, is_timed: bool) -> Work[list[float]]:
        """Of the win, by player. With `is_timed` the game ends when its rounds do."""
        model, on, cash = self.model, self.layout, self.model.cash
        between = ceil(on.rolls_a_lap / _BUILDS_A_LAP)
        for number in range(0 if model.is_over else self.rounds):
            playing = model.playing
            self._turns += len(playing)
            for player in playing:
                if model.playing is playing or (player in model.playing and not model.is_over):
                    self._turn(player)
            if model.is_over:
                break
            # A few build after each round, so that nobody always comes first to the bank's stock.
            for player in model.playing[number % between :: between]:
                if cash[player] > self.reserve[player] and not model.is_idle[player]:
                    model.improve(player, self.reserve[player])
            if self.chance.random() < self.trading:
                self._trade(int(self.chance.random() * len(on.groups)))
            if model.loans:
                self._repay()
            if (number + 1) % _ROUNDS_AT_A_TIME == 0:
                if not (is_timed or on.ends_after) and max(shares := self._by_prospects()) > _DECIDED:
                    return shares
                yield
        yield
        return self._by_worth() if is_timed or model.is_over else self._by_prospects()

    @property
    def effort(self) -> int:
        """In turns. A change to a deed takes as long as two."""
        return self._turns + 2 * self.model.changes

    def _by_worth(self) -> list[float]:
        worths = {player: self.model.worth(player) for player in self.model.playing}
        return _shared([worths.get(player) == max(worths.values()) for player in range(len(self.at))])

    def _by_prospects(self) -> list[float]:
        model, rolls = self.model, _LAPS_AHEAD * self.layout.rolls_a_lap
        incomes = {player: model.income(player) for player in model.playing}
        strengths = [0.0] * len(self.at)
        for player, income in incomes.items():
            drift = len(incomes) * income - sum(incomes.values())
            strengths[player] = max(model.worth(player) + rolls * drift, 1) ** _POWER
        return _shared(strengths)

    # A turn

    def _turn(self, player: int) -> None:
        on, doubles = self.layout, 0
        if self.misses[player] != FREE and not self._leaves_jail(player):
            return
        for byte in self.dice[player]:
            if roll := on.rolls[byte]:
                pips, is_double, goes_on = roll
                if (doubles := doubles + is_double) == SPEEDING:
                    self.at[player], self.misses[player] = on.jail_of[self.at[player]], 0
                    return
                self.move(player, pips, pips)
                if goes_on and self._may_move(player):
                    self._go_on(player, pips)
                if not (is_double and self._may_move(player)):
                    return

    def _may_move(self, player: int) -> bool:
        return self.misses[player] == FREE and player in self.model.playing and not self.model.is_over

    def _leaves_jail(self, player: int) -> bool:
        """Whether they do so before rolling, and have their turn as usual."""
        fine = self.layout.fine[self.at[player]]
        if not self.waits[player] or self.misses[player] >= TRIES:
            self.misses[player] = FREE
            return self.model.pay(player, THE_POT, fine)
        roll = next(filter(None, map(self.layout.rolls_in_jail.__getitem__, self.dice[player])))
        self.misses[player] += 1
        if roll.is_double or self.misses[player] == TRIES:
            self.misses[player] = FREE
            if roll.is_double or self.model.pay(player, THE_POT, fine):
                self.move(player, roll.pips, roll.pips)
        return False

    def move(self, player: int, steps: int, pips: int) -> None:
        on, model, start, by_card = self.layout, self.model, self.at[player], False
        model.cash[player] += on.salaries[start + steps] - on.salaries[start]
        self.at[player] = step = (start + steps) % len(on.steps)
        if (deed := on.deed_at[step]) == NO_DEED:
            by_card = self._off_the_deeds(player, step)
            deed = on.deed_at[self.at[player]]
        if deed == NO_DEED or (owner := model.owner[deed]) == player:
            return
        if owner == BANK:
            self._sell(deed, player)
        elif model.rent[deed] and (on.jail_rent or self.misses[owner] == FREE):
            model.charge(player, deed, pips, by_card)

    def _off_the_deeds(self, player: int, start: int) -> bool:
        """Whether a card has sent them to the next railroad or utility."""
        on, model = self.layout, self.model
        step, by, card, is_jailed = on.stops[start][next(self.dice[player])]
        self.at[player] = step
        if is_jailed:
            self.misses[player] = 0
            return False
        model.cash[player] += on.bonus[step] + (on.salaries[start + by] - on.salaries[start] if by > 0 else 0)
        if on.tax[step]:
            model.pay(player, THE_POT, on.tax[step])
        elif on.has_pot and on.is_parking[step]:
            model.cash[player] += max(model.pot, 0)
            model.pot = on.seed
        elif card and by > 0:
            return card.effect is not Effect.ADVANCE
        elif card:
            self._settle(player, card)
        return False

    def _settle(self, player: int, card: Card) -> None:
        model, amount = self.model, card.amount * self.layout.scale
        if card.effect is Effect.COLLECT:
            model.cash[player] += amount
        elif card.effect is Effect.PAY:
            model.pay(player, THE_POT, amount)
        elif card.effect is Effect.REPAIRS:
            built = [*map(model.standing, model.sites[player])]
            bill = sum([rung.houses * card.amount + rung.hotels * card.per_hotel for rung in built])
            model.pay(player, THE_POT, bill * self.layout.scale)
        else:
            for other in model.playing:
                if other != player and {player, other} <= {*model.playing} and not model.is_over:
                    model.pay(
                        *((player, other) if card.effect is Effect.PAY_EACH else (other, player)), amount
                    )

    def _go_on(self, player: int, pips: int) -> None:
        model, start = self.model, self.at[player] + 1
        ahead = [*enumerate(self.layout.deed_at[start:] + self.layout.deed_at[:start], 1)]
        is_for_sale = BANK in model.owner
        for steps, deed in ahead:
            owner = model.owner[deed]
            if deed != NO_DEED and (owner == BANK if is_for_sale else owner != player and model.rent[deed]):
                self.move(player, steps, pips)
                return

    # Deeds change hands

    def _sell(self, deed: int, visitor: int) -> None:
        """At list price: to the visitor, or if they lack the cash to whoever has most."""
        model, price = self.model, self.layout.price[deed]
        buyer = visitor if model.cash[visitor] >= price else max(model.playing, key=model.cash.__getitem__)
        if model.cash[buyer] >= price:
            model.cash[buyer] -= price
            model.give(deed, buyer)

    def _trade(self, group: int) -> None:
        """Whoever holds most of a group buys the rest, if they can spare the price."""
        model, on = self.model, self.layout
        owners = [model.owner[deed] for deed in on.groups[group]]
        if model.whole[group] != BANK or BANK in owners:
            return
        buyer = max(owners, key=lambda owner: (owners.count(owner), model.cash[owner]))
        prices = {d: int(on.price[d] * self.price) for d in on.groups[group] if model.owner[d] != buyer}
        if model.cash[buyer] - sum(prices.values()) >= self.reserve[buyer]:
            for deed, price in prices.items():
                model.pay(buyer, model.owner[deed], price)
                model.give(deed, buyer)

    def _repay(self) -> None:
        model = self.model
        for loan in [*model.loans]:
            borrower, lender, amount = loan
            if model.cash[borrower] - amount >= self.reserve[borrower]:
                model.loans.remove(loan)
                model.pay(borrower, lender, amount)


def _shared(weights: Sequence[float]) -> list[float]:
    whole = sum(weights)
    return [weight / whole for weight in weights]
