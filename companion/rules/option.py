"""House rules."""

from dataclasses import dataclass

from companion import limits
from companion.calls.slots import read_money
from companion.refusal import Unreadable
from companion.text.phrases import excerpt, listed

ON_OFF = ("on", "off")


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    usual: str
    choices: tuple[str, ...] = ()  # none: it is a number
    most: int = limits.AMOUNT

    def read(self, text: str) -> str:
        """The value in its one saved form."""
        if self.choices:
            value = text.casefold().replace(" ", "-")
            if value not in self.choices:
                raise Unreadable(f"{self.name} is {listed(self.choices, 'or')}, not {excerpt(text)}.")
            return value
        try:
            number = read_money(text, signed=True).amount
        except Unreadable:
            number = -1
        if not 0 <= number <= self.most:
            raise Unreadable(f"{self.name} is a whole number from 0 to {self.most:,}, not {excerpt(text)}.")
        return str(number)


MONEY = Option("money", "Money", "cashless", ("cashless", "paper", "deeds-only"))


def starting_cash(usual: int) -> Option:
    return Option("starting-cash", "Starting cash", str(usual))
