"""What a call-out brings up: a square's card with its twins, a move to confirm, a colour, or a choice."""

from dataclasses import KW_ONLY, dataclass, replace

from companion.board.squares import Square
from companion.calls.common import Collects, Lands, PassesGo, Pays
from companion.calls.forms import FORMS
from companion.calls.values import EACH
from companion.games.triopoly.calls import PassesPayDay
from companion.hearing.guess import NOBODY, Guess
from companion.hearing.hear import Heard
from companion.hearing.written import as_title, name_of
from companion.ledger.call import Act, Call
from companion.ledger.entry import Entry
from companion.ledger.money import BANK, POT
from companion.text.phrases import sentence
from screens.flows.auctions import Auction
from screens.flows.common import entering, in_rows
from screens.flows.flow import Choice, Do, Flow, Scene, Taps, Then, Tone, View
from screens.flows.looks import look_of
from screens.flows.player_sheet import PlayerSheet
from screens.flows.views import Card, Choices, Figure, Lines, Row, Sheet, columns, toggle

_MOST_ON_A_CARD, _MOST_OTHERS, _ROWS_THAT_FIT = 6, 2, 2


def called(s: Scene, heard: Heard) -> Flow:
    """Where only the board is in doubt, the card itself asks which."""
    rivals, apart = _one_a_street(s, heard.rivals), _one_a_street(s, heard.guesses)
    if len(rivals) > 1:
        return WhichOne(tuple(apart[:_MOST_ON_A_CARD]))
    flow = flow_of(s, heard.guesses[0])
    if isinstance(flow, CalledSquare):
        others = tuple(guess for guess in apart[1:] if guess.square and guess.square != flow.lands.square)
        landings = [guess.call for guess in heard.rivals if isinstance(guess.call, Lands)]
        named = {each.player for each in landings} - {NOBODY}
        return CalledSquare(
            lands=replace(flow.lands, player=NOBODY) if len(named) > 1 else flow.lands,
            asks_board=len({each.square for each in landings}) > 1,
            others=others[:_MOST_OTHERS],
        )
    return flow


def is_called(flow: Flow | None) -> bool:
    """Whether it waits for a tap on the strength of what was heard."""
    return isinstance(flow, CalledSquare | CalledMove | OtherSide | WhichOne)


def _one_a_street(s: Scene, guesses: list[Guess]) -> list[Guess]:
    firsts: dict[object, Guess] = {}
    for guess in guesses:
        has_twins = isinstance(guess.call, Lands) and _twins(s, s.square(guess.square))
        firsts.setdefault(s.square(guess.square).position if has_twins else guess, guess)
    return list(firsts.values())


def _twins(s: Scene, square: Square) -> list[Square]:
    return s.book.board.twins(square) if square.is_deed and s.guide.has_rows_by_position else []


def flow_of(s: Scene, guess: Guess) -> Flow:
    if isinstance(guess.call, Lands):
        return CalledSquare(lands=guess.call)
    if guess.asks_whom and isinstance(guess.whole_call, Pays | Collects):
        return OtherSide(guess.whole_call)
    if guess.call:
        return CalledMove(guess.call, guess.square)
    if guess.is_auction:
        return Auction(guess.square).for_bank()
    return Colour(guess.colour) if guess.colour else PlayerSheet(guess.player)


def label_of(s: Scene, guess: Guess) -> str:
    """A landing opens its square's card, whoever was named."""
    return guess.square if isinstance(guess.call, Lands) else name_of(guess, s.language, s.book)


def state_of(s: Scene, square: Square) -> str:
    if square not in s.guide.on_the_wall(s.book):
        return ""
    tile = s.guide.tile(s.book, square)
    return " · ".join(filter(None, (tile.note, tile.built, tile.idle or tile.figure)))


@dataclass(frozen=True)
class CalledSquare(Flow):
    """The square's own card, with whoever was named lit, and the same street on the other boards."""

    _: KW_ONLY
    lands: Lands
    card: Flow | None = None  # once a tap has changed it, as by a roll
    asks_board: bool = False
    others: tuple[Guess, ...] = ()

    def on_board(self, s: Scene, board: str) -> "CalledSquare | None":
        twins = _twins(s, s.square(self.lands.square))
        return next((self._turned_to(twin) for twin in twins if twin.board == board), None)

    def _turned_to(self, twin: Square) -> "CalledSquare":
        lands = replace(self.lands, square=twin.name)
        return replace(self, lands=lands, card=None, asks_board=False, enters_for="")

    def view(self, s: Scene) -> View:
        square, card = s.square(self.lands.square), self.card or s.guide.called(s, self.lands)
        view = card.view(s)

        def kept(choice: Choice) -> Choice:
            """A change to the card must not leave this flow."""
            action = choice.action
            follows = action.next if isinstance(action, Then) else action
            if (
                not isinstance(follows, Flow)
                or type(follows) is not type(card)
                or follows.subject != card.subject
            ):
                return choice
            changed = replace(self, card=follows, enters_for=follows.enters_for)
            return replace(
                choice, action=replace(action, next=changed) if isinstance(action, Then) else changed
            )

        def twin(other: Square) -> Choice:
            tile = s.guide.tile(s.book, other)
            label = f"{other.board}  {tile.figure}" if tile.owner and not tile.idle else other.board
            hint = tile.idle if tile.owner and tile.idle else tile.note
            return toggle(label, other == square, self._turned_to(other), hint, other.name)

        words = [block for block in view.blocks if not isinstance(block, Choices)]
        rows = [Choices([*map(kept, row.choices)]) for row in view.find(Choices) if row.choices]
        others = Choices([Choice(f"Or {label_of(s, guess)}?", flow_of(s, guess)) for guess in self.others])
        twins = Choices([*map(twin, _twins(s, square))])
        # With its rolls, a utility's card scrolls on a small tablet, and the twins must still be in view.
        stacked = [*words, *rows[:_ROWS_THAT_FIT], twins, others, *rows[_ROWS_THAT_FIT:]]
        title = f"{square.name}, or which board?" if self.asks_board else square.name
        return replace(
            view,
            # A tax's card has buttons of its own for the board.
            title=view.title if self.card and not square.is_deed else title,
            blocks=stacked if isinstance(view, Card) else view.blocks,
            taps=replace(view.taps, named=self.lands.player),
            aloud=f"{square.title}: which board?" if self.asks_board else view.aloud,
        )


@dataclass(frozen=True)
class CalledMove(Flow):
    """Says what a call would do. A tap on any player enters it as theirs, in case the name was misheard."""

    call: Call
    square: str = ""

    def view(self, s: Scene) -> View:
        call, colour = self.call, s.square(self.square).colour if self.square else ""
        named = call.player if isinstance(call, Act) else ""
        for party in filter(None, call.parties):
            s.require(party, (*s.book.names, BANK, POT, EACH))
        verb = "collects" if isinstance(call, PassesGo | PassesPayDay) else FORMS[type(call)][0].verb

        def who(player: str) -> Choice | None:
            is_free = player == named or player not in call.parties
            return Choice(verb, replace(call, player=player)) if is_free and isinstance(call, Act) else None

        is_whole = named or not isinstance(call, Act)
        line = s.would(call) if is_whole else "Tap the player."
        moved = entry.transfers if is_whole and isinstance(entry := s.foresee(call), Entry) else ()
        figure = Figure(s.book.total(each.forward() for each in moved) if s.book.keeps_money else "")
        enter = Choices([entering(call), *_another(call), Choice("Not that", Do.CLOSE)] if is_whole else [])
        taps = Taps(who if isinstance(call, Act) else None, picked=call.places, named=named)
        return Card(
            as_title(call, s.language, s.book),
            [figure, Lines([line]), enter],
            taps,
            colour=colour,
            lapses=True,
        )


def _another(call: Call) -> list[Choice]:
    if not isinstance(call, Pays | Collects):
        return []
    return [Choice("To another" if isinstance(call, Pays) else "From another", OtherSide(call))]


@dataclass(frozen=True)
class OtherSide(Flow):
    """Asks whom a payment is to, or from. The named player's own button means the bank."""

    call: Pays | Collects

    def view(self, s: Scene) -> View:
        call, pays = self.call, isinstance(self.call, Pays)
        s.require(call.player, s.book.names)
        with_bank, name = replace(call, others=(BANK,) if pays else ()), s.name(call.player)

        def who(player: str) -> Choice:
            if player == call.player:
                return Choice("bank gets" if pays else "bank pays", with_bank)
            return Choice("gets" if pays else "pays", replace(call, others=(player,)))

        figure = Figure(s.book.show_money(call.amount))
        line = Lines([f"Tap the player who {'gets' if pays else 'pays'} it, or the bank."])
        bank = Choices([Choice("The bank", with_bank, tone=Tone.MAIN), Choice("Not that", Do.CLOSE)])
        title = f"{name} pays whom?" if pays else f"{name} collects from whom?"
        return Card(title, [figure, line, bank], Taps(who), lapses=True)


@dataclass(frozen=True)
class WhichOne(Flow):
    guesses: tuple[Guess, ...]

    def view(self, s: Scene) -> View:
        def choice(guess: Guess) -> Choice:
            hint = state_of(s, s.square(guess.square)) if isinstance(guess.call, Lands) else ""
            return Choice(label_of(s, guess), flow_of(s, guess), hint)

        choices = [*map(choice, self.guesses)]
        taps = Taps(picked=[guess.square for guess in self.guesses])
        return Card(
            "Which one?",
            [Lines(["Tap the one that was meant."]), *in_rows(choices, 1 + (len(choices) > 3))],
            taps,
            lapses=True,
        )


@dataclass(frozen=True)
class Colour(Flow):
    colour: str

    def view(self, s: Scene) -> View:
        s.require(self.colour, s.book.board.colours)

        def row(deed: Square) -> Row:
            show = Choice("Show", s.guide.card(deed.name), name=f"Show {deed.name}")
            return Row(deed.name, state_of(s, deed), [show], deed.colour)

        groups = {
            sentence(group[0].group_name): [*map(row, group)] for group in s.book.board.groups(self.colour)
        }
        deeds = (deed for group in s.book.board.groups(self.colour) for deed in group)
        owners = dict.fromkeys(filter(None, map(s.book.owner, deeds)))
        ladders = [
            Choice(f"{s.name(p)}'s ladder", PlayerSheet(p, tab=self.colour), sign=look_of(s.book, p).sign)
            for p in (owners if self.colour in s.guide.built_on(s.book) else ())
        ]
        return Sheet(sentence(self.colour), [Choices(ladders), *columns(groups)], colour=self.colour)
