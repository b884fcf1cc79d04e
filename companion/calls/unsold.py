"""The call that closes the auction of deeds which came back to the bank."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Call


@call("bank_keeps", "bank keeps {deeds}")
class BankKeeps(Call):
    """Nobody bids for them, or the table holds no auction. They stay for sale."""

    bookkeeping: ClassVar[bool] = True
    deeds: tuple[str, ...]
