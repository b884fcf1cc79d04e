"""What the table is told of an entry besides its amount: groups, hotels unlocked, the last piece, records."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.calls.values import HOTEL, level_words
from companion.ledger.book import Book
from companion.ledger.entry import DEEDS, ENDED, OUT, Entry
from companion.story.records import rank_of_rent
from companion.text.phrases import listed
from screens.flows.flow import Scene
from screens.signs import Sign

_PLACES = ("second", "third", "fourth", "fifth")
# Early on, every other rent is the largest yet.
_RENTS_FOR_A_RECORD, _RENTS_FOR_A_PLACE = 5, 20


class News(NamedTuple):
    sign: str
    text: str
    is_great: bool = True  # or else a remark


def news_of(s: Scene, ref: int) -> list[News]:
    """Of the newest entry. An undo announces nothing."""
    entry = s.ledger[ref]
    if entry.toggles or not entry.call.stands:
        return []
    if s.book.is_over and (entry.changes_in(OUT) or entry.changes_in(ENDED)):
        return [News(Sign.FLAG, "The game is over")]
    return [*_of_deeds(s, entry), *_of_rent(s, ref)]


def _of_deeds(s: Scene, entry: Entry) -> Iterator[News]:
    if not (changes := entry.changes_in(DEEDS)):
        return
    book, before = s.book, s.book.copy()
    before.apply(entry.effects.inverse())
    owners = dict.fromkeys(change.after.owner for change in changes if change.after)
    colours = dict.fromkeys(book.squares[c.key].colour for c in changes if c.key in book.squares)
    for player in owners:
        had = s.guide.complete_groups(before, player)
        if won := [group for group in s.guide.complete_groups(book, player) if group not in had]:
            yield News(Sign.GROUP, f"{s.name(player)} completes {listed(won, most=3)}")
        for colour in (colour for colour in colours if colour in before.board.colours):
            was, now = (s.guide.game.buildings.height(each, player, colour) for each in (before, book))
            if now > max(was, HOTEL):
                yield News(Sign.UNLOCK, f"{s.name(player)} may build {colour} to {level_words(now)}")
    yield from _of_stock(s, before)


def _of_stock(s: Scene, before: Book) -> Iterator[News]:
    had = s.guide.game.buildings.stock(before)
    for piece, left in s.guide.game.buildings.stock(s.book).items():
        if left <= 0 < had[piece]:
            yield News(Sign.WARNING, f"That was the bank's last {piece[:-1]}")


def _of_rent(s: Scene, ref: int) -> Iterator[News]:
    if not (rank := rank_of_rent(s.ledger, ref, 1 + len(_PLACES))):
        return
    if rank.place == 1 and rank.among > _RENTS_FOR_A_RECORD:
        yield News(Sign.TROPHY, "A record rent")
    elif rank.place > 1 and rank.among > _RENTS_FOR_A_PLACE:
        yield News(Sign.MEDAL, f"The night's {_PLACES[rank.place - 2]}-largest rent", False)
