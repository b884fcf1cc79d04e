"""The sheet by which a game is laid out again another day."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from companion.board.squares import Square
from companion.calls.common import Note
from companion.calls.packing import PacksAway, Stands
from companion.ledger.money import JAIL_CARD
from companion.lists import when
from companion.rules.packing import since_last_move, token_places
from companion.text.words import tidy
from screens.flows import clock
from screens.flows.flow import Action, Choice, Flow, Save, Scene, Then, Tone, View
from screens.flows.looks import look_of
from screens.flows.player_sheet import holdings
from screens.flows.table_map import enlarging, standing, table_picture
from screens.flows.views import Choices, Field, Lines, Section, Sheet, Status, toggle


def pack_away(s: Scene) -> Choice:
    """With an agreed end, the clock stops at once: the tablet may be put away with the sheet open."""
    if clock.minutes_left(s) is not None and not clock.is_paused(s):
        return Choice("Pack away", Then(PacksAway(), Packing()), "stops the clock")
    return Choice("Pack away", Packing().for_bank())


class Packing(Flow):
    def view(self, s: Scene) -> View:
        noted, places, players, texts = token_places(s.ledger), {}, [], []
        for player in s.book.players:
            name, facts, rows = s.name(player), " · ".join(_facts(s, player)), holdings(s, player)
            field = Field(f"Where {name}'s token stands", noted.get(player, ""), focus=False)
            places[player] = tidy(s.typed.get(field.label, field.value))
            players.append(Section(name, [Lines([facts]), field], rows, narrow=True))
            texts.append([name, facts, *(f"  {row.detail}: {row.text}" for row in rows)])
        tokens = tuple(Stands(player, place) for player, place in places.items() if place or player in noted)
        unsaved = PacksAway(tokens) if any(t.place != noted.get(t.player) for t in tokens) else None
        notes = dict.fromkeys(e.call.text for e in since_last_move(s.ledger) if isinstance(e.call, Note))
        figures = [s.guide.at_the_bank(s), *(gauge.hint for gauge in clock.gauges(s))]
        table = [" · ".join(figures), *s.guide.on_the_table(s), *notes]

        def stood(places: dict[str, str]) -> str:
            return "; ".join(f"{s.name(player)} on {place}" for player, place in places.items() if place)

        def as_text() -> bytes:
            head = [s.guide.game.title, *when(stood(places), f"Tokens: {stood(places)}"), *table]
            return "\n\n".join("\n".join(part) for part in (head, *texts)).encode("utf-8-sig")

        keep = Choice("Note the tokens", unsaved and s.staying(unsaved), "as typed below")
        blocks = [
            Lines(["The game is saved. To lay it out again, open this sheet."]),
            Status(f"Tokens: {stood(noted)}" if noted else _why_no_places(s)),
            Choices(
                [
                    Choice("Tokens on the map", Placing().for_bank(), tone=Tone.MAIN),
                    keep,
                    Choice("Save this sheet", Save("packed.txt", as_text)),
                ]
            ),
            Section("The table", [Lines(table)]),
        ]
        return Sheet("Pack away", [*blocks, *players], unsaved=unsaved)


@dataclass(frozen=True, kw_only=True)
class Placing(Flow):
    """One tap on the map for each token, in seat order."""

    player: str = ""  # if not the first whose place is not known
    board: str = ""

    def view(self, s: Scene) -> View:
        noted, players = token_places(s.ledger), s.book.players
        player = self.player if self.player in players else next((p for p in players if p not in noted), "")

        def tap(square: Square) -> Action | None:
            return Then(Stands(player, square.name), Placing().for_bank()) if player else None

        def seat(each: str) -> Choice:
            look = look_of(s.book, each)
            pick = toggle(
                look.initials, each == player, replace(self, player=each), name=f"Place {look.name}"
            )
            return replace(pick, sign=look.sign)

        ask = f"Tap where {s.name(player)}'s token stands." if player else "Every token has its place."
        done = Choice("Done", Packing().for_bank(), tone=Tone.PLAIN if player else Tone.MAIN)
        whole = table_picture(s, tap)
        # The owners' tokens would be taken for those that stand there.
        plots = [plot._replace(owner=None) for plot in whole.plots]
        picture = replace(
            whole, plots=plots, pins=standing(s), beside=[Choices([*map(seat, players)]), Choices([done])]
        )
        return Sheet(ask, [enlarging(picture, self.board, lambda board: replace(self, board=board))])


def _facts(s: Scene, player: str) -> Iterator[str]:
    book = s.book
    yield from s.guide.balances(book, player)
    if cards := book.balance(player, JAIL_CARD):
        yield s.book.show(cards, JAIL_CARD)
    for debt in book.debts_of(player).values():
        yield f"owes {s.name(debt.payee)} {s.book.show(debt.amount, debt.unit)}"
    if player in book.jail:
        yield s.guide.in_jail + (f" in {book.jail[player]}" if book.jail[player] else "")


def _why_no_places(s: Scene) -> str:
    """Games saved by earlier versions hold their tokens' places in a note."""
    recent = since_last_move(s.ledger)
    if any(isinstance(entry.call, Note) for entry in recent):
        return "The tokens may be in a note."
    earlier = [entry.call for entry in islice(s.ledger.timeline.newest_first(), len(recent), None)]
    if any(isinstance(call, PacksAway | Stands) and call.parties for call in earlier):
        return "Play has gone on since the tokens were last noted."
    has_note = any(isinstance(call, Note) for call in earlier)
    return "Play has gone on since the last note." if has_note else "No token has been noted."
