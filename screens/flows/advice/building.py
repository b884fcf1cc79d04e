"""Where to build: a box on a player's sheet, and the whole plan for any sum."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

from companion.advice.budget import Budget, budgeting, offered
from companion.advice.building import why_nothing
from companion.advice.income import rolls_a_round
from companion.advice.odds import assumption
from companion.advice.sites import Target
from companion.advice.wording import about, levels_on
from companion.calls.common import Plan
from companion.games.classic import Classic
from companion.ledger.money import Money
from companion.lists import when
from companion.text.phrases import counted, listed, sentence
from screens.flows.advice.asking import advised, advising, estimate, meanwhile
from screens.flows.common import AskAmount
from screens.flows.flow import Block, Choice, Flow, Scene, Tone, View
from screens.flows.off_the_board import carrying_out
from screens.flows.player_sheet import PlayerSheet
from screens.flows.views import Choices, Foot, Lines, Prose, Row, Section, Sheet, toggle
from screens.signs import Sign


@dataclass(frozen=True)
class BestUse(Block):
    title: str
    steps: str
    gain: str
    caution: str
    is_risky: bool
    choices: Sequence[Choice]
    levels: Mapping[str, int]  # that it would bring streets to

    @property
    def all_choices(self) -> Sequence[Choice]:
        return self.choices

    def only(self, is_allowed: Callable[[Choice], bool]) -> Self:
        return replace(self, choices=[*filter(is_allowed, self.choices)])


def best_use_box(s: Scene, player: str) -> list[BestUse]:
    """For a player who has anything to build on or to lift."""
    book, game, deeds = s.book, advised(s), s.book.deeds_of(player)
    is_builder = any(deed.house_cost and book.holds(player, book.board.group(deed)) for deed in deeds)
    if not game or not (is_builder or any(map(book.is_mortgaged, deeds))):
        return []
    found = estimate(s, budgeting, player, None)
    choices = [Choice("More…", WhereToBuild(player), name="Where to build"), _build(s, player, found.value)]
    if not (budget := found.value) or not budget.spending.targets:
        why = why_nothing(game, book, player) if budget else meanwhile(found)
        return [BestUse("Where to build", why, "", "", False, choices, {})]
    targets = budget.spending.targets
    box = BestUse(
        f"Best use of {book.show(budget.amount, budget.unit)}",
        sentence(_in_brief(targets) if targets[1:] else _words(targets[0])) + f". {_stock(s, game, budget)}",
        f"{sentence(_gain(s, game, budget.spending.gain, budget))}, by the odds",
        _caution(s, player, budget),
        _is_risky(s, player, budget),
        choices,
        {
            deed.name: level
            for each in targets
            for deed, level in zip(each.site.deeds, each.levels, strict=True)
        },
    )
    return [box]


@dataclass(frozen=True)
class WhereToBuild(Flow):
    player: str
    _: KW_ONLY
    sum: Money | None = None

    def view(self, s: Scene) -> View:
        book, player, game = s.book, self.player, advising(s, self.player)
        usual, found = estimate(s, budgeting, player, None), estimate(s, budgeting, player, self.sum)
        budget, name = found.value, s.name(player)
        chosen = budget and Money(budget.amount, budget.unit)
        pad = AskAmount(f"How much may {name} spend?", lambda money: replace(self, sum=money))
        sums = [
            toggle(book.show_money(money), money == chosen, replace(self, sum=money), _kind(s, player, money))
            for money in (offered(book, player, usual.value.to_keep) if usual.value else ())
        ]
        is_typed = bool(self.sum and sums) and all(each.tone is not Tone.CHOSEN for each in sums)
        blocks: list[Block] = [Choices([toggle("Another sum", is_typed, pad, "type it"), *sums])]
        if not budget or not budget.spending.targets:
            blocks.append(Prose([why_nothing(game, book, player) if budget else meanwhile(found)]))
        else:
            spending, cash = budget.spending, book.balance(player, budget.unit)
            cost, most = (book.show(amount, budget.unit) for amount in (spending.cost, budget.amount))
            head = f"Spend all {most}" if cost == most else f"Spend {cost} of the {most},"
            is_beyond = book.holds_the_cash and budget.amount > cash
            lines = [
                *when(is_beyond, f"{name} has only {book.show(cash, budget.unit)}."),
                _stock(s, game, budget),
                _caution(s, player, budget) * book.keeps_money,
                f"It is the best plan found, by the exact odds of each square. {assumption(game)}",
            ]
            blocks += [
                Prose([f"{head} for {_gain(s, game, spending.gain, budget)}."]),
                Section(rows=[*_rows(s, game, budget)]),
                Lines([" ".join(filter(None, lines)).strip()]),
            ]
        foot = Foot([Choice("Back", PlayerSheet(player)), _build(s, player, budget)])
        return Sheet(f"Where should {name} build?", [*blocks, foot])


def _kind(s: Scene, player: str, money: Money) -> str:
    if not s.book.keeps_money:
        return ""
    return "all the cash" if money.amount >= s.book.balance(player, money.unit) else "to spare"


def _build(s: Scene, player: str, budget: Budget | None) -> Choice:
    if not budget or not budget.spending.targets:
        return Choice("Build these", None, tone=Tone.MAIN, name="Build these")
    spending = budget.spending
    action = carrying_out(s, Plan(tuple(spending.steps())))
    label = "Build these" if spending.jobs else "Lift these"
    return Choice(label, action, s.book.show(spending.cost, budget.unit), Tone.MAIN, "Build these")


def _gain(s: Scene, game: Classic, a_roll: float, budget: Budget) -> str:
    return f"{about(s.book, a_roll * rolls_a_round(game, s.book), budget.unit)} more a round"


def _is_risky(s: Scene, player: str, budget: Budget) -> bool:
    return s.book.balance(player, budget.unit) - budget.spending.cost < budget.to_keep.get(budget.unit, 0) > 0


def _caution(s: Scene, player: str, budget: Budget) -> str:
    if not s.book.keeps_money:
        return "That sum is an example. More… takes any other."
    lap = about(s.book, budget.to_keep[budget.unit], budget.unit)
    left = s.book.show(s.book.balance(player, budget.unit) - budget.spending.cost, budget.unit)
    if _is_risky(s, player, budget):
        return f"{Sign.WARNING} Risky: it leaves {left}, and a lap can cost {lap}."
    return f"It leaves {left}, enough to get round a lap."


def _stock(s: Scene, game: Classic, budget: Budget) -> str:
    """Why a plan may take more houses than the bank has, or spend less than it might."""
    targets, stock = budget.spending.targets, game.buildings.stock(s.book)
    taken = {"houses": sum(each.houses for each in targets), "hotels": sum(each.hotels for each in targets)}
    used_up = [piece for piece, left in stock.items() if 0 < taken[piece] == left]
    back = taken["hotels"] and targets[1:]
    return " ".join(
        [
            *when(back, "Hotels hand houses back."),
            *when(used_up, f"It takes the bank's last {listed(used_up)}."),
        ]
    )


def _words(target: Target) -> str:
    site = target.site
    lifts = when(target.turned, f"lift {listed(deed.name for deed in target.turned)}")
    builds = f"{site.deeds[0].group_name} to {levels_on(site.deeds, target.levels)}"
    return ", then ".join([*lifts, *when(target.levels != site.levels, builds)])


def _in_brief(targets: Sequence[Target]) -> str:
    built = [each for each in targets if each.levels != each.site.levels]
    steps = sum(sum(map(each.site.ladder.steps, each.site.levels, each.levels)) for each in built)
    hotels, lifted = sum(each.hotels for each in built), sum(len(each.turned) for each in targets)
    pieces = listed(counted(n, piece) for n, piece in ((steps - hotels, "house"), (hotels, "hotel")) if n)
    colours = listed(dict.fromkeys(each.site.named.colour for each in built), most=4)
    return ", then ".join(
        [*when(lifted, f"lift {counted(lifted, 'mortgage')}"), *when(built, f"{pieces}, on {colours}")]
    )


def _rows(s: Scene, game: Classic, budget: Budget) -> Iterator[Row]:
    for target in budget.spending.targets:
        detail = f"{s.book.show(target.cost, budget.unit)}, for {_gain(s, game, target.gain, budget)}"
        yield Row(sentence(_words(target)), detail, colour=target.site.named.colour)
