"""What a position promises each player, as a sum of money. It plays nothing out, and so is quick.

It finds trades and prices deeds, where the dice would drown a small difference.
"""

from collections.abc import Callable, Collection, Sequence

from companion.advice.model import BANK, Model
from companion.work import Work

LAPS = 3  # of rent that count
# Players build with their cash, and with the salary of so many laps to come.
_SALARIES = 1
# A whole group that is still to be built on counts for this part of its rent with three houses.
# A part of one counts by the cube of its share.
_PROMISE = 0.2


def prospects(model: Model, builders: Collection[int]) -> list[float]:
    """Worth, with the rent that each would gain or lose once `builders` have built what they can."""
    model, on = model.copy(), model.layout
    for player in builders:
        model.improve(player, reserve=-_SALARIES * on.salaries[len(on.steps) - 1] + on.salaries[0])
    incomes = [model.income(player) + _promise(model, player) for player in range(len(model.ids))]
    rolls, players = LAPS * on.rolls_a_lap, len(model.ids)
    return [
        # Buildings would fetch only half.
        model.worth(player)
        - sum([model.standing(group).refund for group in model.sites[player]])
        + rolls * (players * income - sum(incomes))
        for player, income in enumerate(incomes)
    ]


def _promise(model: Model, player: int) -> float:
    on, held = model.layout, dict[int, int]()
    for deed in model.held[player]:
        held[on.group_of[deed]] = held.get(on.group_of[deed], 0) + 1
    return _PROMISE * sum(
        [
            (count / len(on.groups[group])) ** 3 * on.rungs[group][3 * len(on.groups[group])].income
            for group, count in held.items()
            if on.rungs[group]
        ]
    )


def zero_of(falls: Callable[[int], Work[float]], low: int, high: int, tries: int = 9) -> Work[int]:
    """About where a falling function passes zero, or else the nearer end."""
    if (above := (yield from falls(low))) <= 0:
        return low
    if (below := (yield from falls(high))) >= 0:
        return high
    for _ in range(tries):
        # Clear of both ends, so that each try narrows the range.
        middle = round(low + (high - low) * min(max(above / (above - below), 0.2), 0.8))
        if (value := (yield from falls(middle))) > 0:
            low, above = middle, value
        else:
            high, below = middle, value
    return round(low + (high - low) * above / (above - below))


def traded(model: Model, deeds: Sequence[int], taker: int, price: int = 0) -> Model:
    """With the deeds handed over. The taker sells and mortgages for the bank's price if need be."""
    after = model.copy()
    fees = sum(after.layout.interest[deed] for deed in deeds if after.mortgaged[deed])
    after.pay(taker, BANK, price)
    for deed in deeds:
        after.give(deed, taker)
    after.cash[taker] -= fees
    return after


class Bargain:
    """What two players gain by a change of position, and by cash from the first to the second on top."""

    def __init__(self, before: Model, one: str, other: str) -> None:
        self.seats = before.ids.index(one), before.ids.index(other)
        self._before = prospects(before, self.seats)

    def gains(self, after: Model, cash: int = 0) -> tuple[float, float]:
        paid, (one, other) = after.copy(), self.seats
        paid.cash[one], paid.cash[other] = paid.cash[one] - cash, paid.cash[other] + cash
        values = prospects(paid, self.seats)
        return values[one] - self._before[one], values[other] - self._before[other]

    def makeweight(self, after: Model, part: float = 1) -> Work[int]:
        """The cash that makes the two gains equal, as far as that part of the payer's will go."""
        most, theirs = (int(max(after.cash[seat], 0) * part) for seat in self.seats)

        def lead(cash: int) -> Work[float]:
            yield
            one, other = self.gains(after, cash)
            return one - other

        return (yield from zero_of(lead, -theirs, most))
