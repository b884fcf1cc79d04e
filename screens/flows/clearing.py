"""What to take off the board, and which deeds to turn over, once a plan has raised the money."""

from collections.abc import Iterator
from dataclasses import replace

from companion.calls.common import Plan
from companion.ledger.entry import Change, Entry
from companion.lists import when
from companion.text.phrases import counted, listed, sentence
from screens.flows.prompt import Choice, Do, Prompt, Row, Scene, Section, Then, Tone, ask

# More than this would not be seen whole on a card.
_MOST_ON_A_CARD = 3


def carrying_out(s: Scene, plan: Plan) -> Then:
    return Then(plan, ask(clearing, len(s.ledger.entries) + 1, plan))


def needs_clearing(entry: Entry) -> bool:
    return isinstance(entry.call, Plan) and bool(_sold(entry) or _mortgaged(entry))


def clearing(s: Scene, number: int, plan: Plan | None = None) -> Prompt:
    """`plan` is one just entered, as that entry or, if another device came between, a later one."""
    entry = s.ledger[number]
    if plan:
        entry = next(
            (e for e in s.ledger.entries[number - 1 :] if replace(e.call, anyway=False) == plan), entry
        )
    latest = s.ledger.latest(entry.number)
    entry = s.ledger.mended(latest)
    title, done = "Off the board", [[Choice("Done", Do.CLOSE, tone=Tone.MAIN)]]
    if not s.ledger.stands(latest):
        lines = [f"Entry {entry.number} was taken back. Put back whatever was moved for it."]
        return Prompt(title, lines=lines, choices=done)
    sales, mortgaged = list(_sales(s, entry)), _mortgaged(entry)
    deeds = [change.key for change in entry.changes_in("deeds")]
    later = any(any(s.ledger.timeline.changed("deeds", name, s.ledger.place(entry.number))) for name in deeds)
    lines = when(later, f"This was at entry {entry.number}. The wall shows what has changed since.")
    if len(sales) + (len(mortgaged) + 1) // 2 <= _MOST_ON_A_CARD:
        lines += [f"{row.text}. {row.detail}." for row in sales]
        lines += when(mortgaged, f"Turn face down: {listed(mortgaged)}.")
        return Prompt(title, lines=lines, choices=done, picked=deeds)
    cards = [Row(name, colour=s.book.squares[name].colour) for name in mortgaged]
    sections = [
        *when(sales, Section("Buildings", rows=sales, narrow=True)),
        *when(cards, Section("Turn face down", rows=cards, narrow=True)),
    ]
    return Prompt(title, lines=lines, choices=done, sections=sections)


def _altered(entry: Entry) -> list[Change]:
    return [change for change in entry.changes_in("deeds") if change.before and change.after]


def _sold(entry: Entry) -> list[Change]:
    return [change for change in _altered(entry) if change.after.level < change.before.level]


def _mortgaged(entry: Entry) -> list[str]:
    return [change.key for change in _altered(entry) if change.after.mortgaged > change.before.mortgaged]


def _sales(s: Scene, entry: Entry) -> Iterator[Row]:
    """The streets of a group that fare alike share a row."""
    game, levels = s.guide.game, {c.key: (c.before.level, c.after.level) for c in _sold(entry)}
    alike: dict[tuple[str, int, int], list[str]] = {}
    for street in s.book.board.deeds:
        if street.name in levels:
            alike.setdefault((street.group_name, *levels[street.name]), []).append(street.name)
    for (_, old, new), names in alike.items():
        fewer = {
            piece: was - left
            for piece, was, left in zip(("hotel", "house"), game.pieces(old), game.pieces(new), strict=True)
        }
        off = listed(counted(n, piece) for piece, n in fewer.items() if n > 0)
        on = listed(counted(-n, piece) for piece, n in fewer.items() if n < 0)
        street, each = s.book.squares[names[0]], ", each" if len(names) > 1 else ""
        moves = listed([f"take off {off}", *when(on, f"put on {on}")])
        yield Row(
            f"{listed(names)}{each}: {moves}",
            sentence(f"that leaves {game.stands_on(street, new)}"),
            colour=street.colour,
        )
