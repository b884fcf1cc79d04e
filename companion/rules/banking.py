"""The chapters that every game with money has."""

from abc import ABC

from companion.rules.bookkeeping import Bookkeeping
from companion.rules.landing import Landing
from companion.rules.leaving import Leaving
from companion.rules.trading import Trading
from companion.rules.unsold import Unsold


class Banking(Bookkeeping, Landing, Trading, Leaving, Unsold, ABC):
    pass
