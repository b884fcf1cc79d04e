"""Mortgaging on the wall, and the plan that pays a debt."""

from dataclasses import KW_ONLY, dataclass, replace

from companion.advice.income import rolls_a_round
from companion.advice.raising import raise_money
from companion.advice.wording import about_all, levels_on
from companion.board.squares import Group, Square
from companion.calls.common import Lifts, Mortgages, Plan, Settles
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.entry import DEEDS, Entry
from companion.rules.advised import ADVICE
from companion.rules.building.ladder import ladder
from companion.rules.building.part import refund
from companion.rules.leaving import Leaving
from companion.rules.mortgages import lifting_cost
from companion.text.phrases import listed, sentence
from screens.flows.common import flipped
from screens.flows.debts import OpenDebt
from screens.flows.flow import Choice, Flow, Scene, Taps, Tone, View
from screens.flows.off_the_board import carrying_out
from screens.flows.player_sheet import PlayerSheet
from screens.flows.views import Card, Choices, Figure, Lines, Row, Section, columns, toggle


@dataclass(frozen=True)
class Mortgaging(Flow):
    player: str
    lifting: bool
    _: KW_ONLY
    picked: tuple[str, ...] = ()

    def view(self, s: Scene) -> View:
        book, player, lifting = s.book, self.player, self.lifting
        s.require(player, book.names)
        deeds = [deed for deed in book.deeds_of(player) if book.is_mortgaged(deed) == lifting]
        open_to = {d.name: d for d in deeds if lifting or not any(map(book.level, book.board.group(d)))}
        picked = tuple(name for name in self.picked if name in open_to)
        sums: dict[str, int] = {}
        for deed in map(open_to.__getitem__, picked):
            sums[deed.unit] = sums.get(deed.unit, 0) + (lifting_cost(deed) if lifting else deed.mortgage)

        def tile(square: Square) -> Flow | None:
            return replace(self, picked=flipped(picked, square.name)) if square.name in open_to else None

        verb = "Lift" if lifting else "Mortgage"
        call = (Lifts if lifting else Mortgages)(player, picked) if picked else None
        idle = "Pick deeds on the wall." if open_to else f"There is nothing to {verb.lower()}."
        pick_all = Choice("Pick all", replace(self, picked=tuple(open_to)) if open_to else None)
        choices = Choices([pick_all, Choice(f"{verb} {len(picked)}", call, tone=Tone.MAIN)])
        blocks = [Figure(s.book.show_all(sums)), Lines([listed(picked, most=3) or idle]), choices]
        return Card(f"{s.name(player)} {verb.lower()}s", blocks, Taps(tiles=tile, picked=picked, lit=open_to))


def rescue(s: Scene, game: Classic, debt: OpenDebt) -> tuple[list[Choice], list[Section]]:
    book, player, keep = s.book, debt.player, debt.keep
    by_hand = [Choice("Raise it by hand", PlayerSheet(player))] if book.deeds_of(player) else []
    if not game.part(Leaving).can_survive(book, player):
        return by_hand, []
    plan = raise_money(game, book, player, keep)

    outcome = plan and s.foresee(Plan(plan.steps))
    sales, mortgages = _rows(s, outcome, debt) if isinstance(outcome, Entry) else ([], [])
    lines = ["Keeping all that, the money cannot be raised."]
    if plan:
        lost = {unit: rent * rolls_a_round(game, book) for unit, rent in plan.rent_lost.items()}
        cost = f"It gives up the least rent by the odds: {about_all(book, lost)} a round. "
        lines = [f"{cost * ADVICE.is_on(book)}Keep anything, and the plan finds another way."]
    kept = [
        toggle(_kept(book, name), True, replace(debt, keep=flipped(keep, name)), "kept", f"Give up {name}")
        for name in keep
    ]
    call = carrying_out(s, Plan((*plan.steps, Settles(player)))) if plan else None
    parts = [
        Section("The plan", [Choices(kept), Lines(lines)]),
        *columns({"Sell": sales, "Mortgage": mortgages}),
    ]
    return [Choice("Carry out the plan and pay", call, tone=Tone.MAIN), *by_hand], parts


def _kept(book: Book, name: str) -> str:
    """Keeping a street keeps all that stands on its group."""
    group = book.board.group(book.squares[name])
    return sentence(group[0].group_name) if any(map(book.level, group)) else name


def _rows(s: Scene, entry: Entry, debt: OpenDebt) -> tuple[list[Row], list[Row]]:
    """Where each group ends up. The entry holds the order of the steps; the table needs only the result."""
    after = s.book.copy()
    after.apply(entry)

    def row(text: str, detail: str, deed: Square) -> Row:
        keep = Choice("Keep", replace(debt, keep=(*debt.keep, deed.name)), name=f"Keep {deed.name}")
        return Row(text, detail, [keep], deed.colour)

    sold: dict[Group, int] = {}
    mortgages = []
    for change in entry.changes_in(DEEDS):
        deed = after.squares[change.key]
        if steps := ladder(s.book).steps(change.after.level, change.before.level):
            group = after.board.group(deed)
            sold[group] = sold.get(group, 0) + steps * refund(deed)
        if change.after.mortgaged and not change.before.mortgaged:
            mortgages.append(row(deed.name, s.book.show(deed.mortgage, deed.unit), deed))
    sales = [
        row(_left_on(after, group), s.book.show(amount, group[0].unit), group[0])
        for group, amount in sold.items()
    ]
    return sales, mortgages


def _left_on(after: Book, group: Group) -> str:
    return f"{sentence(group[0].group_name)} down to {levels_on(group, [*map(after.level, group)])}"
