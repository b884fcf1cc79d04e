"""The last entry as the whole table sees it: who, to whom, how much, and what for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from companion.calls.common import Trade
from companion.ledger.entry import DEEDS, OUT, Entry, Transfer, net
from companion.text.phrases import counted
from screens.flows.captions import figure
from screens.flows.flow import Block, Scene
from screens.flows.looks import Look, look_of
from screens.flows.news import News, news_of
from screens.signs import Sign

OWED, TAKEN_BACK, PUT_BACK = "owed", "taken back", "put back"


@dataclass(frozen=True)
class Receipt(Block):
    says: str
    givers: Sequence[Look] = ()
    takers: Sequence[Look] = ()
    link: str = Sign.ARROW  # stands between them
    figure: str = ""  # with none, the sentence is the large thing
    subject: str = ""
    colour: str = ""  # of the subject's group
    state: str = ""  # what is unusual: it is owed, or was undone
    news: Sequence[News] = ()


NO_RECEIPT = Receipt("Tap a tile, then who landed there.", link="")


def receipt(s: Scene) -> Receipt | None:
    if not s.ledger.refs:
        return None
    book, entry = s.book, s.ledger[ref := s.ledger.refs[-1]]
    bills, news = _bills(s, entry), news_of(s, ref)
    moved = net(bills)
    givers = [*dict.fromkeys(account for (account, _), amount in moved.items() if amount < 0)]
    takers = [*dict.fromkeys(account for (account, _), amount in moved.items() if amount > 0)]
    parties = [player for player in dict.fromkeys(entry.call.parties) if player in book.names]

    def looks(accounts: Sequence[str]) -> list[Look]:
        return [look_of(book, account) for account in accounts]

    if isinstance(entry.call, Trade):
        first = int(len(parties) == 2)
        return Receipt(entry.says, looks(parties[:first]), looks(parties[first:]), Sign.HANDSHAKE, news=news)
    # Where several pay several, or one entry holds several steps, no single sum is true.
    is_mixed = min(len(givers), len(takers)) > 1 or not set(givers).isdisjoint(takers)
    is_mixed = is_mixed or (bool(entry.call.inner) and len({bill.kind for bill in bills}) > 1)
    # A correction moves only the difference, and a debt beside a payment is not what was paid.
    is_partial = bool(entry.instead or entry.revisions or (entry.new_debts and entry.transfers))
    if not moved or is_mixed or is_partial or entry.changes_in(OUT):
        return Receipt(entry.says, looks(parties), link=Sign.UNDO if entry.toggles else "", news=news)
    paid: Counter[str] = Counter()
    for (_, unit), amount in moved.items():
        paid[unit] += max(amount, 0)
    state = OWED if entry.new_debts else ""
    if entry.toggles:
        state = PUT_BACK if s.ledger.stands(entry.toggles[0]) else TAKEN_BACK
    subject, colour = _subject(s, entry, bills)
    ends = looks(givers), looks(takers)
    return Receipt(entry.says, *ends, Sign.ARROW, book.show_all(paid), subject, colour, state, news)


def _bills(s: Scene, entry: Entry) -> list[Transfer]:
    """In the game's own units. A debt counts where nothing was paid."""
    paid = [transfer for transfer in entry.transfers if transfer.unit in s.book.units]
    return paid or ([] if entry.toggles else entry.new_debts)


def _subject(s: Scene, entry: Entry, bills: Sequence[Transfer]) -> tuple[str, str]:
    """What it was for, and its colour."""
    names = dict.fromkeys([bill.square for bill in bills] + [c.key for c in entry.changes_in(DEEDS)])
    squares = [s.book.squares[name] for name in names if name in s.book.squares]
    kind, colours = s.guide.game.terms.kind(bills[0].kind), {square.colour for square in squares}
    colour = squares[0].colour if len(colours) == 1 else ""
    if not squares:
        return kind, ""
    where = squares[0].name if len(squares) == 1 else counted(len(squares), s.guide.game.terms.deed)
    return (where if bills[0].kind == "rent" or not any(colours) else f"{kind}: {where}"), colour


def balance_changes(s: Scene) -> dict[str, tuple[str, ...]]:
    """By player, what the last entry did to their balance in each unit."""
    book, moved = s.book, net(s.ledger[s.ledger.refs[-1]].transfers if s.ledger.refs else ())

    def change(player: str, unit: str) -> str:
        amount = moved.get((player, unit), 0)
        return ("+" if amount > 0 else "−") + figure(book, abs(amount), unit) if amount else ""

    changes = {player: tuple(change(player, unit) for unit in book.units) for player in book.players}
    return {player: each for player, each in changes.items() if any(each)}
