"""Building a list of which some items are there only sometimes."""

from typing import TypeVar

T = TypeVar("T")


def when(condition: object, *items: T) -> list[T]:
    """As in `[go, *when(is_jailed, free), trade]`."""
    return list(items) if condition else []
