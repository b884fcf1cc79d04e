"""Building and selling, a colour at a time, in a player's sheet."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from companion.board.squares import Group, Kind, Square
from companion.calls.common import Builds, BuildsTo, Sells, SellsTo
from companion.calls.values import Groups, level_words
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.money import Money
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.building.ladder import ladder
from companion.rules.building.part import Building
from companion.rules.building.position import floor
from companion.rules.rent import IN_JAIL, Rent
from companion.text.phrases import counted, listed, sentence
from screens.flows.classic.hotel_ladder import hotel_ladder
from screens.flows.common import AskAmount, entering, flipped
from screens.flows.flow import Block, Choice, Flow, Scene, Then, Tone, View
from screens.flows.views import Choices, Lines, Row, Section, Sheet, Status, buttons, toggle


def sections(
    s: Scene, game: Classic, player: str, tab: str, turn_to: Callable[[str], Flow], advice: Sequence[Block]
) -> list[Block]:
    book = s.book
    colours = dict.fromkeys(deed.colour for deed in book.deeds_of(player) if deed.kind is Kind.STREET)
    heights = {c: game.buildings.height(book, player, c) for c in book.board.colours if c in colours}
    if not heights:
        return [*advice]
    colour = tab if tab in heights else max(heights, key=lambda colour: bool(heights[colour]))
    tabs = [
        toggle(
            sentence(c), c == colour, turn_to(c), f"to {level_words(top)}" if top else "no group", colour=c
        )
        for c, top in heights.items()
    ]
    groups = [
        g
        for g in book.board.groups(colour)
        if book.holds(player, g) or any(book.level(d) and book.owner(d) == player for d in g)
    ]
    here, top = turn_to(colour), heights[colour]
    many = Choice("To any level…", ToLevel(game, player, colour, here).for_seat(player))

    def rows(group: Group) -> list[Choice]:
        return _rows(s, player, group, here) if group in groups else []

    return [
        Choices(tabs),
        hotel_ladder(s, game, player, colour, rows, advice),
        Status(_ceiling(s, game, player, colour, top)),
        *(_group(s, game, player, group, here) for group in groups),
        Section("", [Choices(when(top, many))]),
    ]


def _ceiling(s: Scene, game: Classic, player: str, colour: str, top: int) -> str:
    if not top:
        return f"Building takes a complete {colour} group."
    unlocks = (
        f" {game.part(Building).gate(s.book, player, colour, top)}" if top < game.buildings.top_level else ""
    )
    groups = s.book.groups_of(player, colour)
    floors = [floor(s.book, group) for group in groups]
    is_free = any(
        game.part(Building).ceiling(own, floors) == top and not any(map(s.book.is_mortgaged, group))
        for group, own in zip(groups, floors, strict=True)
    )
    moment = "now" if is_free else "once its mortgages are lifted"
    return f"{sentence(colour)} may go to {level_words(top)} {moment}.{unlocks}"


def _row_up(book: Book, player: str, group: Group) -> BuildsTo:
    return BuildsTo(
        player, Groups(group[0].colour, (group[0].board,)), ladder(book).above(floor(book, group))
    )


def _rows(s: Scene, player: str, group: Group, here: Flow) -> list[Choice]:
    name, up = group[0].group_name, _row_up(s.book, player, group)
    down = SellsTo(player, up.groups, max(ladder(s.book).below(max(map(s.book.level, group))), 0))
    return [
        Choice("Sell a row", Then(down, here), _price(s, down), name=f"Sell a row from {name}"),
        Choice("Build a row", Then(up, here), _price(s, up), Tone.MAIN, f"Build a row on {name}"),
    ]


def _group(s: Scene, game: Classic, player: str, group: Group, here: Flow) -> Section:
    book, name, next_row = s.book, group[0].group_name, s.foresee(_row_up(s.book, player, group))
    rows = [
        Row(
            street.short_title,
            _standing(game, book, street),
            [
                Choice("−", Then(Sells(player, street.name), here), name=f"Sell from {street.name}"),
                Choice("+", Then(Builds(player, street.name), here), name=f"Build on {street.name}"),
            ],
            street.colour,
        )
        for street in group
        if book.owner(street) == player
    ]
    line = f"Next row: {_pieces(game, book, next_row)}." if isinstance(next_row, Entry) else _brief(next_row)
    return Section(sentence(name), [Status(line)], rows, narrow=True)


def _standing(game: Classic, book: Book, street: Square) -> str:
    quote, level = game.part(Rent).quote(book, street), book.level(street)
    if book.is_mortgaged(street):
        return " · ".join([*when(level, level_words(level)), "mortgaged", "no rent"])
    rent = f"rent {book.show(quote.amount, street.unit)}{' once free' if quote.excused == IN_JAIL else ''}"
    return f"{level_words(level)} · {rent}"


def _brief(refusal: Refusal) -> str:
    """A status has room for one reason. A tap on the pale button gives them all."""
    first, *others = refusal.reasons
    return f"Breaks {len(others) + 1} rules. {first}" if others else first


def _price(s: Scene, call: Call) -> str:
    outcome = s.foresee(call)
    return s.book.total(outcome.transfers) if isinstance(outcome, Entry) else ""


def _pieces(game: Classic, book: Book, entry: Entry) -> str:
    """What to take from the box, and what to put back."""
    after = book.copy()
    after.apply(entry)
    taken = {
        piece[:-1]: left - game.buildings.stock(after)[piece]
        for piece, left in game.buildings.stock(book).items()
    }
    take = listed(counted(n, piece) for piece, n in taken.items() if n > 0)
    back = listed(counted(-n, piece) for piece, n in taken.items() if n < 0)
    return listed([*when(take, f"take {take}"), *when(back, f"hand back {back}")])


@dataclass(frozen=True)
class ToLevel(Flow):
    """Builds or sells a colour to any level, on the boards chosen."""

    game: Classic
    player: str
    colour: str
    back: Flow
    _: KW_ONLY
    skipped: tuple[str, ...] = ()  # boards
    level: int | None = None

    def view(self, s: Scene) -> View:
        book, player, colour, level = s.book, self.player, self.colour, self.level
        s.require(player, book.names)
        own = book.groups_of(player, colour)
        chosen = [group for group in own if group[0].board not in self.skipped]
        rising = [group for group in chosen if level is not None and floor(book, group) < level]
        moving = rising or [g for g in chosen if level is not None and max(map(book.level, g)) > level]

        def board(group: Group) -> Choice:
            name, does = group[0].board, "builds" if rising else "sells"
            hint = "" if level is None else does if group in moving else "stays"
            toggled = replace(self, skipped=flipped(self.skipped, name))
            return toggle(name, group in chosen, toggled, hint, colour=colour)

        def contested(street: Square) -> Choice:
            def builds(price: Money) -> Then:
                return Then(Builds(player, street.name, price), self.back)

            pad = AskAmount(f"One step on {street.name}", builds, street.unit)
            return Choice(street.name, pad.for_bank())

        status, call = "Choose a level." if chosen else "Choose a board.", None
        if moving and level is not None:
            groups = Groups(colour, tuple(group[0].board for group in moving))
            call = (BuildsTo if rising else SellsTo)(player, groups, level)
            if isinstance(outcome := s.foresee(call), Entry):
                status = f"{outcome.says}: {_pieces(self.game, book, outcome)}."
            else:
                status = _brief(outcome)
        elif chosen and level is not None:
            status = f"Every street there has {level_words(level)} already."
        numbers = ladder(book).levels(self.game.buildings.reach(book, player, colour))
        levels = [toggle(sentence(level_words(n)), n == level, replace(self, level=n)) for n in numbers]
        auctions = Choices([contested(street) for group in chosen for street in group])
        terms = Lines(["One step, at the price that an auction reached."])
        blocks = [
            Status(status),
            Choices([entering(call and Then(call, self.back)), Choice("Back", self.back)]),
            *when(len(own) > 1, buttons("On which boards", [*map(board, own)])),
            buttons("To which level", levels),
            Section("A contested piece", [auctions, terms]),
        ]
        return Sheet(f"{s.name(player)}'s {colour}", blocks, colour=colour)
