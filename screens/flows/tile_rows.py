"""Which deeds share a row of the wall."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from companion.board.squares import Kind, Square

ACROSS = 4
Rows = list[list[Square]]


def by_colour(deeds: Sequence[Square]) -> Rows:
    """No colour is parted. Pairs share a row, and each railroad and utility fills the row of a three."""
    streets = (deed for deed in deeds if deed.kind is Kind.STREET)
    rows: Rows = []
    for group in ([*group] for _, group in groupby(streets, lambda street: street.colour)):
        _fit(rows, group)
    for deed in deeds:
        if deed.kind is not Kind.STREET:
            _fit(rows, [deed])
    return rows


def _fit(rows: Rows, group: list[Square]) -> None:
    if row := next((row for row in rows if len(row) + len(group) <= ACROSS), None):
        row += group
    else:
        rows.append(group)


def in_order(squares: Iterable[Square], across: int = ACROSS) -> Rows:
    found = list(squares)
    return [found[start : start + across] for start in range(0, len(found), across)]
