"""The chapters that every game with money has."""

from abc import ABC

from companion.rules.keeping import Keeping
from companion.rules.landing import Landing
from companion.rules.leaving import Leaving
from companion.rules.trading import Trading
from companion.rules.unsold import Unsold


class Banking(Keeping, Landing, Trading, Leaving, Unsold, ABC):
    pass
