"""Where one part may take a hand in another's work. A part derives from those that concern it."""

from collections.abc import Iterable, Sequence

from companion.board.squares import Square
from companion.calls.common import Lifts
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import Transfer
from companion.rules.part import Part


class InTrades(Part):
    def check_parting(self, draft: Draft, deed: Square) -> None:
        """Refuse if the deed may not change hands as it is."""

    def close_trade(self, draft: Draft, deeds: Sequence[Square], lifts: Sequence[Lifts]) -> list[str]:
        """Charge what the bank asks once the deeds have moved, and say so."""
        return []


class InLeaving(Part):
    def raisable(self, book: Book, deed: Square) -> int:
        """What the bank would still give for a deed, or for what stands on it."""
        return 0

    def sell_up(self, draft: Draft, player: str) -> None:
        """Turn into cash whatever does not pass to a creditor as it is."""

    def handed_over(self, draft: Draft, player: str, heir: str, deeds: Sequence[Square]) -> None:
        """The leaver's `deeds` have just gone to the heir, or to the bank."""


class InRents(Part):
    def excuse(self, book: Book, deed: Square, visitor: str | None) -> str:
        """Why this visitor pays nothing."""
        return ""

    def forgone(self, draft: Draft, rent: Transfer) -> None:
        """A rent has just been excused or waived. Its kind says which."""

    def charge_rent(self, draft: Draft, rent: Transfer) -> str | None:
        """Charge it in some other way than to its landlord, and say so."""
        return None

    def repayment(self, book: Book, debt: Transfer) -> list[Transfer] | None:
        """What moves when a debt is paid that `charge_rent` left open."""
        return None


class InWorth(Part):
    def claims(self, book: Book) -> Iterable[Transfer]:
        """Payments to come that count for and against a player's worth, though they are no open debts."""
        return ()
