"""What to take off the board or put on it, and which deeds to turn over, once a plan has been entered."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.calls.common import Plan
from companion.ledger.entry import DEEDS, Change, Entry
from companion.lists import when
from companion.text.phrases import counted, listed
from screens.flows.flow import Choice, Do, Flow, Scene, Taps, Then, Tone, View
from screens.flows.views import Card, Choices, Foot, Lines, Row, Sheet, columns

# More than this would not be seen whole on a card.
_MOST_ON_A_CARD = 3


def carrying_out(s: Scene, plan: Plan) -> Then:
    return Then(plan, OffTheBoard(len(s.ledger.entries) + 1, plan))


def needs_clearing(entry: Entry) -> bool:
    return isinstance(entry.call, Plan) and bool(_rebuilt(entry) or _turned(entry))


def clearing_title(entry: Entry) -> str:
    is_raising = any(
        c.after.level < c.before.level or c.after.mortgaged > c.before.mortgaged for c in _altered(entry)
    )
    return "Off the board" if is_raising else "On the board"


@dataclass(frozen=True)
class OffTheBoard(Flow):
    number: int  # of the plan's entry
    plan: Plan | None = None  # one just entered, whose entry is a later one if another device came between

    def view(self, s: Scene) -> View:
        s.require(self.number, s.ledger.refs)
        ledger, entry = s.ledger, s.ledger[self.number]
        since = ledger.entries[self.number - 1 :] if self.plan else []
        entry = next((e for e in since if replace(e.call, anyway=False) == self.plan), entry)
        entry = ledger.mended(latest := ledger.latest(entry.number))
        title, done = clearing_title(entry), Choices([Choice("Done", Do.CLOSE, tone=Tone.MAIN)])
        if not ledger.stands(latest):
            line = f"Entry {entry.number} was taken back. Put back whatever was moved for it."
            return Card(title, [Lines([line]), done])
        moves, turned = list(_moves(s, entry)), _turned(entry)
        deeds = [change.key for change in entry.changes_in(DEEDS)]
        later = any(any(ledger.timeline.changed(DEEDS, name, ledger.place(entry.number))) for name in deeds)
        lines = when(later, f"This was at entry {entry.number}. The wall shows what has changed since.")
        if len(moves) + sum((len(names) + 1) // 2 for names in turned.values()) <= _MOST_ON_A_CARD:
            lines += [f"{row.text}. {row.detail}." for row in moves]
            lines += [f"{how}: {listed(names)}." for how, names in turned.items()]
            return Card(title, [Lines(lines), done], Taps(picked=deeds))
        cards = {
            how: [Row(name, colour=s.square(name).colour) for name in names] for how, names in turned.items()
        }
        return Sheet(title, [Lines(lines), *columns({"Buildings": moves, **cards}), Foot(done.choices)])


def _altered(entry: Entry) -> list[Change]:
    return [change for change in entry.changes_in(DEEDS) if change.before and change.after]


def _rebuilt(entry: Entry) -> list[Change]:
    return [change for change in _altered(entry) if change.after.level != change.before.level]


def _turned(entry: Entry) -> dict[str, list[str]]:
    """The deeds, by what to do with their cards."""
    found: dict[str, list[str]] = {}
    for change in (c for c in _altered(entry) if c.after.mortgaged != c.before.mortgaged):
        found.setdefault(f"Turn face {'down' if change.after.mortgaged else 'up'}", []).append(change.key)
    return found


def _moves(s: Scene, entry: Entry) -> Iterator[Row]:
    """The streets of a group that fare alike share a row."""
    game, levels = s.guide.game, {c.key: (c.before.level, c.after.level) for c in _rebuilt(entry)}
    alike: dict[tuple[str, int, int], list[str]] = {}
    for street in s.book.board.deeds:
        if street.name in levels:
            alike.setdefault((street.group_name, *levels[street.name]), []).append(street.name)
    for (_, old, new), names in alike.items():
        fewer = {
            piece: was - left
            for piece, was, left in zip(
                ("hotel", "house"), game.buildings.pieces(old), game.buildings.pieces(new), strict=True
            )
        }
        off = listed(counted(n, piece) for piece, n in fewer.items() if n > 0)
        on = listed(counted(-n, piece) for piece, n in fewer.items() if n < 0)
        street, each = s.book.squares[names[0]], ", each" if len(names) > 1 else ""
        moves = listed([*when(off, f"take off {off}"), *when(on, f"put on {on}")])
        yield Row(
            f"{listed(names)}{each}: {moves}",
            f"That {'leaves' if new < old else 'makes'} {game.buildings.stands_on(street, new)}",
            colour=street.colour,
        )
