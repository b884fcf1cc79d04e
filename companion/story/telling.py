"""The story of a game: who stands where, and where it all went."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.board.squares import Square
from companion.ledger.book import Book
from companion.ledger.entry import Entry, Transfer, net
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK
from companion.rules.game import Game
from companion.rules.renames import Renames
from companion.rules.rent import IN_JAIL, RENT
from companion.rules.worth import worth
from companion.story.moments import Moments
from companion.story.records import rent_charged
from companion.story.standings import Standing, standings
from companion.text.phrases import counted, sentence
from companion.work import Work

_POINTS = 120  # on a chart, at most
# What a kind of transfer that names a deed does to its cost.
_COSTS = {"purchase": 1, "building": 1, "interest": 1, "sale": -1}
_EARNINGS = (RENT, "damage")


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a player's statement."""

    number: int
    says: str
    unit: str
    amount: int
    balance: int

    def change(self, book: Book) -> str:
        return ("+" if self.amount > 0 else "") + book.show(self.amount, self.unit)


@dataclass(frozen=True)
class Flow:
    """What the bank took and paid out, of one kind."""

    kind: str
    unit: str
    taken: int
    paid: int
    is_total: bool = False


@dataclass(frozen=True)
class Return:
    """What a deed or a group cost all its owners, less what they got for buildings, and what it earned."""

    name: str
    owner: str
    unit: str
    cost: int
    earned: int

    @property
    def gain(self) -> int:
        return self.earned - self.cost


@dataclass(frozen=True)
class Story:
    standings: list[Standing]
    statements: dict[str, list[Line]]  # by player
    bank: list[Flow]  # each unit ends with its total
    worth: dict[str, dict[str, list[tuple[int, int]]]]  # by unit and player: the moment, and the worth
    groups: list[tuple[Return, list[Return]]]  # best earner first
    highlights: list[tuple[str, str]]
    moments: Moments


def telling(game: Game, ledger: Ledger) -> Work[Story]:
    """The ledger must not move meanwhile, as an audit's own does not."""
    sums, book = _Sums(game, ledger), Book.at(ledger.opening)
    sums.follow(book, 0, f"Starting {game.terms.cash}", ledger.opening.transfers)
    renames = Renames(ledger)
    for entry in ledger.entries:
        book.apply(entry)
        sums.follow(book, entry.number, entry.says, renames.present(entry.transfers, entry))
        yield
    highlights = yield from _highlights(ledger, sums.moments)
    statements = {player: sums.statements[player] for player in book.names if player in sums.statements}
    flows, groups = list(_flows(game, book, sums.bank)), _groups(book, sums.cost, sums.earned)
    places = standings(game, book, sums.moments.words)
    return Story(places, statements, flows, sums.worth, groups, highlights, sums.moments)


class _Sums:
    def __init__(self, game: Game, ledger: Ledger) -> None:
        self.game, self.end, self.last = game, ledger.book, len(ledger.entries)
        self.moments = Moments(ledger)
        self.statements: dict[str, list[Line]] = {}
        self.worth: dict[str, dict[str, list[tuple[int, int]]]] = {unit: {} for unit in self.end.units}
        self.bank = Counter[tuple[str, str, bool]]()  # by unit, kind, and whether it came in
        self.cost, self.earned = Counter[str](), Counter[str]()

    def follow(self, book: Book, number: int, says: str, transfers: Sequence[Transfer]) -> None:
        transfers = [transfer for transfer in transfers if transfer.unit in book.units]
        for (account, unit), amount in net(transfers).items():
            if account in self.end.names:
                line = Line(number, says, unit, amount, book.balance(account, unit))
                self.statements.setdefault(account, []).append(line)
        for transfer in transfers:
            if BANK in (transfer.payer, transfer.payee):
                self.bank[transfer.unit, transfer.kind, transfer.payee == BANK] += transfer.amount
            if deed := self.end.squares.get(transfer.square):
                self.cost[deed.name] += _cost(transfer, deed)
                self.earned[deed.name] += transfer.amount if transfer.kind in _EARNINGS else 0
        is_sampled = number % (self.last // _POINTS + 1) == 0
        for player in (player for player in self.end.names if player in book.names):
            # A line ends where its player leaves.
            leaves = self.end.out.get(player, self.last)
            if number == leaves or (is_sampled and number < leaves):
                for unit, amount in worth(self.game, book, player).items():
                    self.worth[unit].setdefault(player, []).append((self.moments.of(number), amount))


def _cost(transfer: Transfer, deed: Square) -> int:
    if transfer.kind == "lifting":
        # The loan itself only goes back; its interest is the cost.
        return transfer.amount - deed.mortgage * (1 if transfer.amount > 0 else -1)
    return transfer.amount * _COSTS.get(transfer.kind, 0)


def _flows(game: Game, book: Book, moved: Counter[tuple[str, str, bool]]) -> Iterator[Flow]:
    for unit in book.units:
        kinds = dict.fromkeys(kind for (each, kind, _), amount in moved.items() if each == unit and amount)
        flows = [Flow(game.terms.kind(k), unit, moved[unit, k, True], moved[unit, k, False]) for k in kinds]
        yield from sorted(flows, key=lambda flow: -flow.taken - flow.paid)
        if flows:
            yield Flow(
                "In all", unit, sum(flow.taken for flow in flows), sum(flow.paid for flow in flows), True
            )


def _groups(book: Book, cost: Counter[str], earned: Counter[str]) -> list[tuple[Return, list[Return]]]:
    groups = []
    for group in (group for colour in book.board.colours for group in book.board.groups(colour)):
        deeds = [
            Return(d.name, book.name(owner) if owner else "", d.unit, cost[d.name], earned[d.name])
            for d in group
            if (owner := book.owner(d)) or cost[d.name] or earned[d.name]
        ]
        if deeds:
            owner = book.owner(group[0])
            whole = Return(
                sentence(group[0].group_name),
                book.name(owner) if owner and book.holds(owner, group) else "",
                group[0].unit,
                sum(deed.cost for deed in deeds),
                sum(deed.earned for deed in deeds),
            )
            groups.append((whole, deeds))
    # Unlike currencies are not compared.
    units = list(dict.fromkeys(whole.unit for whole, _ in groups))
    return sorted(groups, key=lambda group: (units.index(group[0].unit), -group[0].earned))


def _highlights(ledger: Ledger, moments: Moments) -> Work[list[tuple[str, str]]]:
    largest: dict[str, tuple[int, Entry]] = {}
    forgone: dict[str, list[Transfer]] = {}
    for entry in ledger.timeline.oldest_first():
        for unit, amount in rent_charged(entry).items():
            if amount > largest.get(unit, (0,))[0]:
                largest[unit] = amount, entry
        for rent in (rent for rent in entry.forgone if rent.kind == IN_JAIL):
            forgone.setdefault(rent.payee, []).append(rent)
        yield
    found = [
        (
            f"Largest rent: {ledger.book.show(amount, unit)}",
            f"{sentence(moments.words(entry.number))}: {entry.says}.",
        )
        for unit, (amount, entry) in largest.items()
    ]
    if forgone:
        each = (
            f"{ledger.book.name(p)} {ledger.book.total(r)} in {counted(len(r), 'landing')}"
            for p, r in forgone.items()
        )
        all_of_it = ledger.book.total(rent for rents in forgone.values() for rent in rents)
        found.append((f"Rent forgone in jail: {all_of_it}", f"{'; '.join(each)}."))
    return found
