"""What every game is: a book and a call go in, and an entry or a refusal comes out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace

from companion import limits
from companion.board.squares import Square
from companion.calls.common import Correct, DescribesDeed, Lands
from companion.calls.values import RESERVED_NAMES
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry, Holding, Opening, Transfer
from companion.ledger.ledger import Ledger
from companion.ledger.money import CURRENCIES, USD, Money, show
from companion.refusal import Refusal, Unreadable
from companion.rules.option import Option
from companion.rules.standings import Score, Standing, places, remark
from companion.rules.terms import Terms
from companion.text.files import Tell, tell_nobody
from companion.text.phrases import did_you_mean, excerpt, listed
from companion.text.words import tidy


@dataclass(frozen=True)
class Fault:
    """One way in which a position is illegal."""

    key: tuple[str, ...]  # the same for as long as the same thing is wrong
    size: int  # how far wrong
    says: str  # of a position that is so
    refusal: Callable[[Book], str]  # of a call that would make it so, given the book as it stands
    deeds: tuple[str, ...] = ()


class Game(ABC):
    """A call is taken if the game has a method `on_<tag>`. It writes to a draft, and says what happened."""

    key: str
    title: str
    units: tuple[str, ...] = (USD,)
    seats = range(2, limits.PLAYERS + 1)
    options: tuple[Option, ...] = ()
    # What the bank holds before anybody is paid, where the box settles it.
    till: int | None = None
    trades_cash = True
    amounts_rest_on_cash = False  # as where health has a ceiling
    jail_cards = 0
    top_level = 0  # the highest that houses and hotels go
    terms = Terms()
    notes: tuple[int, ...] = (500, 100, 50, 20, 10, 5, 1)

    # Setting up

    @abstractmethod
    def squares(self) -> Iterable[Square]: ...

    def stake(self, options: Mapping[str, str]) -> dict[str, int]:
        if options["money"] == "deeds-only":
            return {}
        return dict.fromkeys(self.units, int(options["starting-cash"]))

    def open(
        self, names: Sequence[str], options: Mapping[str, str] = {}, deeds: Iterable[DescribesDeed] = ()
    ) -> Opening:
        self.check_seats(len(names))
        players: dict[str, str] = {}
        for seat, name in enumerate(names, 1):
            players[f"p{seat}"] = free_name(name, players.values())
        chosen = {option.name: option.usual for option in self.options}
        chosen |= {name: self.option(name).read(value) for name, value in options.items()}
        opening = Opening(self.key, players, chosen, tuple(self.squares()), self.stake(chosen))
        ledger = Ledger(opening)
        for deed in deeds:
            ledger.append(self.judge(ledger, deed))
        return replace(opening, squares=tuple(ledger.book.squares.values()))

    def check_seats(self, players: int) -> None:
        if players not in self.seats:
            raise Refusal(f"{self.title} takes {self.seats[0]} to {self.seats[-1]} players, not {players:,}.")

    def option(self, name: str) -> Option:
        options = {option.name: option for option in self.options}
        if name not in options:
            hint = did_you_mean(name, options) or f" It has {listed(options, most=12) or 'none'}."
            raise Unreadable(f"{self.title} has no option {excerpt(name)}.{hint}")
        return options[name]

    def read_set(self, data: bytes, tell: Tell = tell_nobody) -> list[DescribesDeed]:
        """The deeds in a spreadsheet."""
        raise Unreadable(f"{self.title} comes with its deeds, and takes no set.")

    def typed_deeds(self, squares: Iterable[Square]) -> list[DescribesDeed]:
        """The figures that the table supplied, as the calls that would supply them again."""
        return []

    # Judging

    def takes(self, call: type[Call]) -> bool:
        return hasattr(self, f"on_{call.tag}")

    def judge(self, ledger: Ledger, call: Call) -> Entry:
        """The entry that a call would make. The ledger does not move."""
        if max(len(ledger.entries), len(ledger.asides)) >= limits.ENTRIES:
            raise Refusal(f"A game holds at most {limits.ENTRIES:,} entries, and this one is full.")
        draft = Draft(ledger, call)
        if draft.book.is_over and not (call.bookkeeping or call.late):
            draft.forbid("The game is over. Undo its last entry to play on.")
        if call.unpaid and not call.charges:
            raise Refusal("Only a rent, a tax, a fine or a payment can be left unpaid.")
        says = self.play(draft, call, draft.before)
        if draft.book.is_over and not draft.before.is_over and (winners := self.winners(draft.book)):
            says += f". {listed(map(draft.name, winners))} {'wins' if len(winners) == 1 else 'share the win'}"
        return draft.entry(says, aside=isinstance(call, Lands) and not (draft.transfers or draft.changes))

    def play(self, draft: Draft, call: Call, before: Book) -> str:
        if not self.takes(type(call)):
            raise Refusal(f"{self.title} has no such call.")
        if any(getattr(call, field.name) == () != field.default for field in fields(call)):
            raise Refusal("Nothing has been chosen.")
        for party in call.parties:
            # A correction is judged in its own time.
            if party in draft.book.out and not isinstance(call, Correct):
                raise Refusal(f"{draft.name(party)} is out of the game.")
            if party not in draft.book.names and party not in RESERVED_NAMES:
                raise Refusal("That player is not in the game at that point.")
        for place in call.places:
            if place not in draft.book.squares:
                raise Refusal(
                    f"{place} is not part of the game at that point. Its deed must be entered first."
                )
        says: str = getattr(self, f"on_{call.tag}")(draft, call)
        if not call.states:
            for fault in self.newly_broken(draft, before):
                draft.forbid(fault.refusal(before))
        return says

    def newly_broken(self, draft: Draft, before: Book) -> list[Fault]:
        """Only what a call makes worse counts against it, so an illegal position can always be mended."""
        after = draft.book
        if before.options != after.options:
            colours: Collection[str] = after.board.colours
        else:
            colours = {
                deed.colour
                for change in draft.changes
                if change.register == "deeds" and _may_break(before.deeds.get(change.key), change.after)
                if (deed := after.squares.get(change.key))
            }
        if not colours or not (faults := list(self.faults(after, colours))):
            return []
        known = {fault.key: fault.size for fault in self.faults(before, colours)}
        return [fault for fault in faults if fault.size > known.get(fault.key, 0)]

    def priced(self, money: Money, unit: str = "", least: int = 1) -> tuple[int, str]:
        """An amount and its unit. `unit` is the one that a square implies."""
        allowed = (unit,) if unit else self.units
        if money.unit and money.unit not in allowed:
            currencies = listed((CURRENCIES.get(each, each) for each in allowed), "or")
            raise Refusal(f"This is counted in {currencies}, not in {CURRENCIES[money.unit]}.")
        if not money.unit and len(allowed) > 1:
            raise Refusal(f"Say in which currency: {listed((show(money.amount, u) for u in allowed), 'or')}.")
        unit = money.unit or allowed[0]
        if not least <= money.amount <= limits.AMOUNT:
            raise Refusal(f"The amount must be from {show(least, unit)} to {show(limits.AMOUNT, unit)}.")
        return money.amount, unit

    def bid(self, draft: Draft, price: Money, unit: str) -> int:
        """What an auction came to."""
        if not (amount := self.priced(price, unit, least=0)[0]):
            draft.forbid(f"An auction ends at {show(1, unit)} or more.")
        return amount

    def repayment(self, book: Book, debt: Transfer) -> list[Transfer]:
        """What moves when a debt is paid."""
        if debt.is_refund:
            return [Transfer(debt.payee, debt.payer, -debt.amount, debt.unit, debt.kind, debt.square)]
        return [debt]

    def rent_rests_on(self, deed: Square, colours: Collection[str]) -> bool:
        """Whether a landing there can depend on how the deeds of these colours stand."""
        return deed.colour in colours

    def own_moves(self, book: Book, player: str) -> Iterable[Call]:
        """Everyday calls that only this game can name. The audit tries each as one that nobody entered."""
        return ()

    # The position

    def has_pot(self, book: Book) -> bool:
        return False

    def faults(self, book: Book, colours: Collection[str]) -> Iterator[Fault]:
        return iter(())

    def stock(self, book: Book) -> dict[str, int]:
        """The pieces left in the bank, of those that can run out."""
        return {}

    def pieces(self, level: int) -> tuple[int, int]:
        """The hotels and houses that a level stands for."""
        return 0, 0

    def stands_on(self, deed: Square, level: int) -> str:
        return "nothing"

    def value(self, book: Book, deed: Square) -> int:
        """What a deed and its buildings add to their owner's worth."""
        return 0

    def worth(self, book: Book, player: str) -> dict[str, int]:
        owed = book.owes(player)
        worth = {unit: book.known_cash(player, unit) - owed.get(unit, 0) for unit in self.units}
        for deed in book.deeds_of(player):
            worth[deed.unit] += self.value(book, deed)
        return worth

    def score(self, book: Book, player: str) -> Score:
        """What ranks the players of a game that is stopped early."""
        return tuple(self.worth(book, player).values())

    def ranked_by(self, book: Book) -> str:
        return self.terms.worth if book.keeps_money else "what deeds and buildings are worth"

    def standings(self, book: Book) -> list[Standing]:
        ranked = places(book, {player: self.score(book, player) for player in book.players})

        def standing(player: str, place: int) -> Standing:
            is_in = player not in book.out
            cash = {unit: book.balance(player, unit) for unit in self.units if is_in and book.keeps_money}
            worth, deeds = self.worth(book, player) if is_in else {}, len(book.deeds_of(player))
            return Standing(
                place, player, book.name(player), cash, worth, deeds, remark(book, ranked, player)
            )

        return [standing(player, place) for player, place in ranked.items()]

    def winners(self, book: Book) -> list[str]:
        """Those whom nobody beats."""
        return [standing.player for standing in self.standings(book) if standing.place == 1]


def _may_break(before: Holding | None, after: Holding | None) -> bool:
    """A bare deed from the bank only completes a group, whatever is then seen to be wrong with it."""
    return before != after and not (before is None and after and after == Holding(after.owner))


def free_name(name: str, taken: Iterable[str]) -> str:
    name = tidy(name)
    if not name:
        raise Refusal("A player needs a name.")
    if len(name) > limits.NAME:
        raise Refusal(
            f"A name holds at most {limits.NAME} characters, and {excerpt(name)} has {len(name):,}."
        )
    if name.casefold() in RESERVED_NAMES:
        raise Refusal(f"A player cannot be called {excerpt(name)}: the word has a meaning of its own here.")
    if name.casefold() in (other.casefold() for other in taken):
        raise Refusal(f"There is a player called {name} already.")
    return name


def owned(draft: Draft, player: str, name: str) -> Square:
    """A deed, which must be the player's."""
    deed = draft.book.squares[name]
    owner = draft.book.owner(deed)
    if owner != player:
        raise Refusal(f"{name} belongs to {draft.name(owner or 'bank')}, not to {draft.name(player)}.")
    return deed


def unowned(draft: Draft, name: str) -> Square:
    deed = draft.book.squares[name]
    if owner := draft.book.owner(deed):
        raise Refusal(f"{name} already belongs to {draft.name(owner)}.")
    return deed
