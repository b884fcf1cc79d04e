"""Mortgaging on the wall, and the plan that pays a debt."""

from companion.advice.raising import raise_money
from companion.board.squares import Group, Square
from companion.calls.common import Lifts, Mortgages, Plan, Settles
from companion.calls.values import level_words
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.entry import Entry
from companion.ledger.money import show, show_all
from companion.rules.building.part import refund
from companion.rules.mortgages import lifting_cost
from companion.text.phrases import listed, sentence
from screens.flows.clearing import carrying_out
from screens.flows.prompt import Choice, Prompt, Row, Scene, Section, Tone, ask, flipped
from screens.flows.sheet import sheet


def pledging(s: Scene, player: str, lifting: bool, picked: tuple[str, ...] = ()) -> Prompt:
    book = s.book
    open_to = {
        deed.name: deed
        for deed in book.deeds_of(player)
        if book.is_mortgaged(deed) == lifting
        and (lifting or not any(map(book.level, book.board.group(deed))))
    }
    picked = tuple(name for name in picked if name in open_to)
    sums: dict[str, int] = {}
    for deed in map(open_to.__getitem__, picked):
        sums[deed.unit] = sums.get(deed.unit, 0) + (lifting_cost(deed) if lifting else deed["mortgage"])
    verb = "Lift" if lifting else "Mortgage"
    call = (Lifts if lifting else Mortgages)(player, picked) if picked else None
    idle = "Pick deeds on the wall." if open_to else f"There is nothing to {verb.lower()}."
    return Prompt(
        f"{s.name(player)} {'lifts' if lifting else 'mortgages'}",
        figure=show_all(sums),
        lines=[listed(picked, most=3) or idle],
        choices=[
            [
                Choice("Pick all", s.again(picked=tuple(open_to)) if open_to else None),
                Choice(f"{verb} {len(picked)}", call, tone=Tone.MAIN),
            ]
        ],
        tiles=lambda square: s.again(picked=flipped(picked, square.name)) if square.name in open_to else None,
        picked=picked,
        lit=open_to,
    )


def rescue(s: Scene, game: Classic, player: str, keep: tuple[str, ...]) -> tuple[list[Choice], list[Section]]:
    book = s.book
    by_hand = [Choice("Raise it by hand", ask(sheet, player))] if book.deeds_of(player) else []
    if not game.can_survive(book, player):
        return by_hand, []
    plan = raise_money(game, book, player, keep)

    outcome = s.foresee(Plan(plan.steps))
    sales, mortgages = _rows(s, outcome, keep) if isinstance(outcome, Entry) and plan.is_enough else ([], [])
    unit, *other_units = book.owes(player)
    # Dollars and pounds have no sum.
    cost = "" if other_units else f"Rents fall by {show(plan.rent_lost, unit)} in all. "
    lines = [f"{cost}Keep anything, and the plan finds another way."]
    if not plan.is_enough:
        lines = ["Keeping all that, the money cannot be raised."]
    kept = [
        Choice(_kept(book, name), s.again(keep=flipped(keep, name)), "kept", Tone.CHOSEN, f"Give up {name}")
        for name in keep
    ]
    call = carrying_out(s, Plan((*plan.steps, Settles(player)))) if plan.is_enough else None
    parts = [
        Section(title, rows=rows, narrow=True)
        for title, rows in (("Sell", sales), ("Mortgage", mortgages))
        if rows
    ]
    return [Choice("Carry out the plan and pay", call, tone=Tone.MAIN), *by_hand], [
        Section("The plan", lines, kept),
        *parts,
    ]


def _kept(book: Book, name: str) -> str:
    """Keeping a street keeps all that stands on its group."""
    group = book.board.group(book.squares[name])
    return sentence(group[0].group_name) if any(map(book.level, group)) else name


def _rows(s: Scene, entry: Entry, keep: tuple[str, ...]) -> tuple[list[Row], list[Row]]:
    """Where each group ends up. The entry holds the order of the steps; the table needs only the result."""
    after = s.book.copy()
    after.apply(entry)

    def row(text: str, detail: str, deed: Square) -> Row:
        return Row(
            text,
            detail,
            [Choice("Keep", s.again(keep=(*keep, deed.name)), name=f"Keep {deed.name}")],
            deed.colour,
        )

    sold: dict[Group, int] = {}
    mortgages = []
    for change in entry.changes_in("deeds"):
        deed = after.squares[change.key]
        if steps := change.before.level - change.after.level:
            group = after.board.group(deed)
            sold[group] = sold.get(group, 0) + steps * refund(deed)
        if change.after.mortgaged and not change.before.mortgaged:
            mortgages.append(row(deed.name, show(deed["mortgage"], deed.unit), deed))
    sales = [
        row(_left_on(s, after, group), show(amount, group[0].unit), group[0])
        for group, amount in sold.items()
    ]
    return sales, mortgages


def _left_on(s: Scene, after: Book, group: Group) -> str:
    name, levels = sentence(group[0].group_name), sorted({*map(after.level, group)}, reverse=True)
    if len(levels) == 1:
        return f"{name} down to {level_words(levels[0])}"
    left = (
        f"{level_words(level)} on {listed(s.guide.short_title(d) for d in group if after.level(d) == level)}"
        for level in levels
    )
    return f"{name} down to {', and '.join(left)}"
