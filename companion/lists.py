from typing import TypeVar

T = TypeVar("T")


def when(condition: object, *items: T) -> list[T]:
    """For the parts of a list that are there only sometimes: `[go, *when(is_jailed, free), trade]`."""
    return list(items) if condition else []
