"""Every detail of a call, and how a finger changes it. They come from its form, so any game's will do."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from companion.board.squares import Kind, Square
from companion.calls.common import Gives, KeepsJailCard, Lands, Plan, Trade
from companion.calls.forms import FORMS
from companion.calls.recasting import recast
from companion.calls.values import Goods, Groups, level_words
from companion.ledger.call import Call
from companion.ledger.money import BANK, JAIL_CARD, POT, Money, currency_name, is_currency
from companion.lists import when
from companion.rules.building.ladder import ladder
from companion.text.phrases import sentence
from screens.flows.common import AskAmount, AskText
from screens.flows.flow import Action, Choice, Flow, Scene, Taps, View
from screens.flows.views import Card, Choices, Lines, Row, Section, Sheet, buttons, toggle

# Takes a new value, and gives what shows the whole call with it.
Put = Callable[[Any], Action]

_YES_NO = {True: "Yes", False: "No"}
_LABELS = {"paying": "Agreed amount", "hp": "HP", "at_tenth": "At 10%", "others": "Other party"}


@dataclass(frozen=True)
class Detail:
    field: str
    label: str
    value: str  # empty where there is none yet
    change: Flow
    remove: Action | None = None
    is_yes_or_no: bool = False  # then its value alone would not say what it is

    @property
    def row(self) -> Row:
        what = self.label.lower() if self.is_yes_or_no else self.value
        choices = [
            Choice("Change", self.change, name=f"Change {what}"),
            *when(self.remove, Choice("Remove", self.remove, name=f"Remove {what}")),
        ]
        return Row(self.value, self.label, choices)


def detail_sections(s: Scene, call: Call, put: Put) -> list[Section]:
    """Who is in it, and then each of its parts."""
    players = [
        Choice(s.name(player), _instead_of(s, call, player, put), "change", name=f"Change {s.name(player)}")
        for player in dict.fromkeys(call.parties)
        if player in s.book.names
    ]
    return [*when(players, buttons("Who", players)), *_parts(s, call, put, "What")]


def _instead_of(s: Scene, call: Call, player: str, put: Put) -> Flow:
    """Wherever they stand in it. Somebody who is in it already changes places with them."""
    title = f"In place of {s.name(player)}"
    return WhichPlayer(title, lambda new: put(recast(call, {new: player, player: new})))


def _parts(s: Scene, call: Call, put: Put, title: str, drop: Action | None = None) -> Iterator[Section]:
    """A section for a single call, or for each one in a trade or a plan. `drop` leaves the call out."""
    if not isinstance(call, Trade | Plan):
        found = list(details(s, call, put))
        adding = [
            Choice(each.label, each.change, name=f"{title}: add {each.label.lower()}")
            for each in found
            if not each.value
        ]
        rows = [*(each.row for each in found if each.value), *when(adding, Row("Add", choices=adding))]
        # A gift goes with the last thing in it.
        if drop and not (isinstance(call, Gives) and call.goods):
            rows.append(Row("Leave this part out", choices=[Choice("Remove", drop, name=f"Remove: {title}")]))
        if rows:
            yield Section(title, rows=rows, narrow=True)
        return
    parts = call.parts if isinstance(call, Trade) else call.steps

    def with_parts(new: tuple[Call, ...]) -> Action:
        new = tuple(part for part in new if part in parts or not isinstance(part, Gives) or part.goods) or new
        return put(replace(call, parts=new) if isinstance(call, Trade) else replace(call, steps=new))

    for index, part in enumerate(parts):
        with_part = partial(_put_item, with_parts, parts, index)
        if isinstance(part, Gives):
            heading = f"{s.name(part.player)} gives {s.name(part.other)}"
        else:
            heading = s.language.write(part, s.book)
        yield from _parts(s, part, with_part, heading, with_part(None) if parts[1:] else None)
    if isinstance(call, Trade):

        def to_whom(giver: str) -> Flow:
            title = f"{s.name(giver)} gives to whom?"
            return WhichTaker(title, lambda taker: put(Trade((*parts, Gives(giver, Goods(), taker)))))

        yield buttons("", [Choice("+ Somebody else gives", WhichPlayer("Who gives?", to_whom))])


def _put_item(put: Put, items: tuple[Any, ...], index: int, new: Any) -> Action:
    """None takes the item out."""
    return put((*items[:index], *when(new is not None, new), *items[index + 1 :]))


def other_party(s: Scene, call: Call, put: Put) -> Flow | None:
    """For a call between two: who was really on the other side."""
    if len(call.parties) != 2 and getattr(call, "others", None) != ():
        return None
    if hasattr(call, "others"):
        return _account(s, "Other party", None, lambda new: put(with_fields(call, others=(new,)))).change
    return _instead_of(s, call, call.parties[1], put)


def with_fields(call: Call, **fields: Any) -> Call:
    """`replace`, for fields that the type checker cannot know a call to have."""
    return replace(call, **fields)


def details(s: Scene, call: Call, put: Put) -> Iterator[Detail]:
    """All but the players, who are changed throughout a call."""
    form = next(each for each in FORMS[type(call)] if each.can_say(call))
    square = s.book.squares.get(call.places[0]) if call.places else None
    unit = square.unit if square else ""
    for field, kind in form.kinds.items():
        if not _applies(call, field, square):
            continue
        value, label = getattr(call, field), _LABELS.get(field, sentence(field.replace("_", " ")))

        def with_value(new: Any, field: str = field) -> Action:
            return put(replace(call, **{field: new}))

        is_optional = value is not None and field in form.may_be_none
        for detail in _of_kind(s, kind, label, value, with_value, unit):
            yield replace(detail, field=field, remove=with_value(None) if is_optional else detail.remove)
    if call.charges and (call.unpaid or not s.book.holds_the_cash):
        yield _among("Left unpaid", call.unpaid, _YES_NO, lambda new: put(replace(call, unpaid=new)))


def _applies(call: Call, field: str, square: Square | None) -> bool:
    """A landing's form has room for what only some squares ask."""
    if not isinstance(call, Lands) or not square or getattr(call, field):
        return True
    asked_by = {
        "roll": [Kind.UTILITY],
        "by_card": [Kind.RAILROAD, Kind.UTILITY],
        "at_tenth": [Kind.INCOME_TAX],
    }
    return is_currency(square.unit) and square.kind in asked_by.get(field, (square.kind,))


def _of_kind(
    s: Scene, kind: str | tuple[str, ...], label: str, value: Any, put: Put, unit: str
) -> Iterator[Detail]:
    board = s.book.board
    if isinstance(kind, tuple):
        yield _among(
            label, value, _YES_NO if isinstance(value, bool) else {w: sentence(w) for w in kind}, put
        )
    elif kind in ("money", "signed"):
        yield _amount(s, label, value, put, unit)
    elif kind in ("number", "percent"):
        yield _number(label, value, put)
    elif kind in ("deed", "square"):
        yield _square(s, value, put)
    elif kind == "deeds":
        yield from _each(value, put, lambda deed, put: _square(s, deed, put))
    elif kind == "accounts":
        yield from _each(value, put, lambda account, put: _account(s, label, account, put))
    elif kind == "goods":
        yield from _goods(s, value, put)
    elif kind == "groups":
        colours = {deed.colour: sentence(deed.colour) for deed in board.deeds if deed.house_cost}
        yield _among("Colour", value.colour, colours, lambda new: put(replace(value, colour=new)))
        if board.names:
            yield from _each(
                value.boards,
                lambda new: put(Groups(value.colour, tuple(dict.fromkeys(new)))),
                lambda name, put: _among("Board", name, {each: each for each in board.names}, put),
            )
    elif kind == "level" and s.guide.game.buildings.top_level:
        levels = {
            level: sentence(level_words(level))
            for level in ladder(s.book).levels(s.guide.game.buildings.top_level)
        }
        yield _among("Buildings", value, levels, put)
    elif kind == "rates":
        for index, piece in enumerate(("For a house", "For a hotel")):
            yield _amount(s, piece, value[index], partial(_put_item, put, value, index), unit)
    elif kind == "board" and value:
        yield _among(label, value, {name: name for name in board.names}, put)
    elif kind == "unit" and value:
        yield _among("Currency", value, {u: sentence(currency_name(u)) for u in s.book.units}, put)
    elif kind in ("name", "text"):
        yield Detail("", label, value, AskText(f"The right {label.lower()}", label, put, value))


def _each(
    items: tuple[Any, ...], put: Put, one: Callable[[Any, Put], Detail], may_be_none: bool = False
) -> Iterator[Detail]:
    for index, item in enumerate(items):
        with_item = partial(_put_item, put, items, index)
        yield replace(one(item, with_item), remove=with_item(None) if may_be_none or items[1:] else None)
    yield one(None, lambda new: put((*items, new)))


def _goods(s: Scene, goods: Goods, put: Put) -> Iterator[Detail]:
    yield from _each(goods.deeds, lambda new: put(replace(goods, deeds=new)), partial(_square, s), True)
    if s.guide.game.terms.is_money:
        cash = partial(_amount, s, "Cash", unit="")
        yield from _each(goods.cash, lambda new: put(replace(goods, cash=new)), cash, True)
    if s.guide.game.takes(KeepsJailCard):
        cards = _number(
            "Jail cards", goods.jail_cards or None, lambda new: put(replace(goods, jail_cards=new))
        )
        yield replace(
            cards,
            value=cards.value and s.book.show(goods.jail_cards, JAIL_CARD),
            remove=put(replace(goods, jail_cards=0)),
        )


def _amount(s: Scene, label: str, money: Money | None, put: Put, unit: str) -> Detail:
    sign, currency = -1 if money and money.amount < 0 else 1, money.unit if money else ""
    shown = s.book.show(money.amount, money.unit or unit or s.book.units[0]) if money else ""
    line = f"It was entered as {shown}." if money else ""
    pad = AskAmount(
        label, lambda new: put(replace(new, amount=sign * new.amount)), unit, line, currency=currency
    )
    return Detail("", label, shown, pad)


def _number(label: str, number: int | None, put: Put) -> Detail:
    shown = "" if number is None else f"{number:,}"
    line = shown and f"It was entered as {shown}."
    return Detail("", label, shown, AskAmount(label, lambda new: put(new.amount), None, line))


def _square(s: Scene, name: str | None, put: Put) -> Detail:
    square = s.book.squares.get(name or "")
    if square and square not in s.guide.on_the_wall(s.book):
        others = {each.name: each.name for each in s.book.board.squares if not each.is_deed}
        return _among("Square", name, others, put)
    label = sentence(s.guide.game.terms.deed) if not square or square.is_deed else "Square"
    return Detail("", label, name or "", WhichSquare(name or "", put))


def _account(s: Scene, label: str, account: str | None, put: Put) -> Detail:
    others = [BANK, *when(s.guide.game.pot.is_kept(s.book), POT)] if s.guide.game.terms.is_money else []
    shown = sentence(s.name(account) if account in (*s.book.names, BANK, POT) else account or "")
    return Detail("", label, shown, WhichPlayer(label, put, others))


def _among(label: str, value: Any, words: Mapping[Any, str], put: Put) -> Detail:
    choices = [toggle(word, each == value, put(each)) for each, word in words.items()]
    return Detail("", label, words.get(value, ""), WhichOne(label, choices), is_yes_or_no=words is _YES_NO)


@dataclass(frozen=True)
class WhichOne(Flow):
    title: str
    choices: Sequence[Choice]

    def view(self, s: Scene) -> View:
        return Sheet(self.title, [buttons("", self.choices)])


@dataclass(frozen=True)
class WhichPlayer(Flow):
    title: str
    put: Put
    accounts: Sequence[str] = ()  # that may be chosen instead of a player

    def view(self, s: Scene) -> View:
        others = Choices([Choice(sentence(s.name(account)), self.put(account)) for account in self.accounts])
        taps = Taps(lambda player: Choice("instead", self.put(player)))
        return Card(self.title, [Lines(["Tap the right player."]), others], taps)


class WhichTaker(WhichPlayer):
    """A type of its own, so that Back returns to the choice of the giver."""


@dataclass(frozen=True)
class WhichSquare(Flow):
    name: str  # of the one that it replaces, if any
    put: Put

    def view(self, s: Scene) -> View:
        name = self.name
        was_deed = name not in s.book.squares or s.book.squares[name].is_deed
        title, picked = (f"In place of {name}", [name]) if name else ("Which one?", [])
        taps = Taps(tiles=lambda sq: self.put(sq.name) if sq.is_deed or not was_deed else None, picked=picked)
        return Card(title, [Lines(["Tap it on the wall."])], taps)
