"""The sheet by which a game is laid out again another day."""

from collections.abc import Iterator
from itertools import islice

from companion.calls.common import Note
from companion.calls.packing import PacksAway, Stands
from companion.ledger.money import JAIL_CARD, show
from companion.lists import when
from companion.rules.packing import is_packed_away, since_last_move, token_places
from companion.text.words import tidy
from screens.flows.prompt import Choice, Field, Prompt, Save, Scene, Section, Then, Tone, ask
from screens.flows.sheet import holdings

# Games saved by earlier versions hold their tokens' places in a note that begins so.
_OLD_NOTE = "Tokens: "


def pack_away(s: Scene) -> Choice:
    """A clock stops as the sheet opens, since the tablet may be put away with it still open."""
    if s.guide.has_clock(s.book) and not is_packed_away(s.ledger):
        return Choice("Pack away", Then(PacksAway(), ask(packing)), "stops the clock")
    return Choice("Pack away", ask(packing).for_bank())


def packing(s: Scene) -> Prompt:
    noted, places, players = token_places(s.ledger), {}, []
    for player in s.book.players:
        field = Field(f"Where {s.name(player)}'s token stands", noted.get(player, ""), focus=False)
        places[player] = tidy(s.typed.get(field.label, field.value))
        facts = [" · ".join(_facts(s, player))]
        players.append(Section(s.name(player), facts, rows=holdings(s, player), field=field, narrow=True))
    tokens = tuple(Stands(player, place) for player, place in places.items() if place or player in noted)
    unsaved = PacksAway(tokens) if any(t.place != noted.get(t.player) for t in tokens) else None
    old_note = _old_note(s)
    table = Section("The table", [s.guide.at_the_bank(s), *s.guide.on_the_table(s), *old_note])

    def stood(places: dict[str, str]) -> str:
        return "; ".join(f"{s.name(player)} on {place}" for player, place in places.items() if place)

    def as_text() -> bytes:
        parts = [[s.guide.game.title, *when(stood(places), f"Tokens: {stood(places)}"), *table.lines]]
        parts += [[p.title, *p.lines, *(f"  {row.detail}: {row.text}" for row in p.rows)] for p in players]
        return "\n\n".join("\n".join(part) for part in parts).encode("utf-8-sig")

    keep = Choice("Note the tokens", unsaved and s.staying(unsaved), tone=Tone.MAIN)
    return Prompt(
        "Pack away",
        lines=["The game is saved. To lay it out again, open this sheet."],
        status=f"Tokens: {stood(noted)}" if noted else "The tokens are in a note." if old_note else _none(s),
        choices=[[keep, Choice("Save this sheet", Save("packed.txt", as_text))]],
        sections=[table, *players],
        unsaved=unsaved,
    )


def _facts(s: Scene, player: str) -> Iterator[str]:
    book = s.book
    yield from s.guide.balances(book, player)
    if cards := book.balance(player, JAIL_CARD):
        yield show(cards, JAIL_CARD)
    for debt in book.debts_of(player).values():
        yield f"owes {s.name(debt.payee)} {show(debt.amount, debt.unit)}"
    if player in book.jail:
        yield s.guide.in_jail + (f" in {book.jail[player]}" if book.jail[player] else "")


def _old_note(s: Scene) -> list[str]:
    notes = (entry.call.text for entry in since_last_move(s.ledger) if isinstance(entry.call, Note))
    return [text for text in notes if text.startswith(_OLD_NOTE)][-1:]


def _none(s: Scene) -> str:
    """Why no place is shown."""
    earlier = islice(s.ledger.timeline.newest_first(), len(since_last_move(s.ledger)), None)
    for call in (entry.call for entry in earlier):
        is_old_note = isinstance(call, Note) and call.text.startswith(_OLD_NOTE)
        if is_old_note or (isinstance(call, PacksAway | Stands) and call.parties):
            return "Play has gone on since the tokens were last noted."
    return "No token has been noted."
