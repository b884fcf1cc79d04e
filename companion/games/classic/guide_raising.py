"""Mortgaging on the wall, and the plan that pays a debt."""

from companion.calls.common import Lifts, Mortgages, Plan, Sells, SellsTo, Settles
from companion.calls.values import level_words
from companion.games.classic.mortgages import lifting_cost
from companion.games.classic.raising import raise_money
from companion.games.classic.rules import Classic
from companion.ledger.money import show, show_all
from companion.ledger.phrases import counted, listed
from companion.prompts.prompt import Choice, Prompt, Row, Scene, Section, Tone, ask, flipped
from companion.prompts.sheet import sheet

_MOST_ROWS = 40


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
                Choice("Pick all", s.again(picked=tuple(open_to))),
                Choice(f"{verb} {len(picked)}", call, tone=Tone.MAIN),
            ]
        ],
        tiles=lambda square: s.again(picked=flipped(picked, square.name)) if square.name in open_to else None,
        picked=picked,
        lit=open_to,
    )


def rescue(s: Scene, game: Classic, player: str, keep: tuple[str, ...]) -> tuple[list[Choice], list[Section]]:
    book = s.book
    by_hand = [Choice("Raise it by hand", ask(sheet, player))] * bool(book.deeds_of(player))
    if not game.can_survive(book, player):
        return by_hand, []
    plan = raise_money(game, book, player, keep)

    def keeping(text: str, detail: str, name: str) -> Row:
        choice = Choice("Keep", s.again(keep=(*keep, name)), name=f"Keep {name}")
        return Row(text, detail, [choice], book.squares[name].colour)

    rows = []
    for step in plan.steps:
        if isinstance(step, SellsTo):
            street = book.board.colours[step.groups.colour][step.groups.boards[0]][0]
            rows.append(keeping(f"Sell {step.groups} down to {level_words(step.level)}", "", street.name))
        elif isinstance(step, Sells):
            rows.append(keeping(f"Sell one step from {step.deed}", "", step.deed))
        elif isinstance(step, Mortgages):
            deeds = [book.squares[name] for name in step.deeds]
            rows += [keeping(f"Mortgage {d.name}", show(d["mortgage"], d.unit), d.name) for d in deeds]
    lines = [f"It gives up {plan.rent_lost:,} of rent, counting one landing on each deed."]
    lines += [f"The first {_MOST_ROWS} of {counted(len(rows), 'step')} are shown."] * (len(rows) > _MOST_ROWS)
    if not plan.is_enough:
        lines = ["Keeping all that, the money cannot be raised."]
    kept = [
        Choice(name, s.again(keep=flipped(keep, name)), "kept", Tone.CHOSEN, f"Give up {name}")
        for name in keep
    ]
    call = Plan((*plan.steps, Settles(player))) if plan.is_enough else None
    return [Choice("Carry out the plan and pay", call, tone=Tone.MAIN), *by_hand], [
        Section("The plan", lines, kept, rows[:_MOST_ROWS] * plan.is_enough)
    ]
