"""Whole amounts, as people and spreadsheets write them."""

import re
from decimal import Decimal

from companion import limits
from companion.refusal import Unreadable
from companion.text.phrases import excerpt

AMOUNT = re.compile(r"([-+]?)([$£]?)([-+]?)([0-9][0-9,]*)(?:\.([0-9]+))?([kKmM]?)")
# From this scale on, a box prints its amounts with k and M.
IN_MILLIONS = 1_000
_TIMES = {"": 1, "k": 1_000, "m": 1_000_000}


def read_amount(text: str, signed: bool = False, most: int = limits.AMOUNT) -> tuple[int, str]:
    """The amount, and the sign before it if it has one."""
    found = AMOUNT.fullmatch(text)
    if not found or not re.fullmatch(r"[0-9]+|[0-9]{1,3}(,[0-9]{3})+", found[4]):
        raise Unreadable(f"{excerpt(text)} is not an amount.")
    whole, fraction, times = found[4].replace(",", ""), found[5] or "", _TIMES[found[6].lower()]
    amount = Decimal(f"{whole}.{fraction}0") * times
    # 1.000 is a thousand in much of Europe.
    if 10 ** len(fraction.rstrip("0")) > times or (len(fraction) == 3 and times == 1):
        raise Unreadable(f"{excerpt(text)} is not a whole amount. Write it like 1200 or 1,200.")
    if amount > most:
        raise Unreadable(f"{excerpt(text)} is too much. An amount is at most {most:,}.")
    negative = "-" in (found[1], found[3])
    if negative and not signed:
        raise Unreadable(f"{excerpt(text)} is below zero. Say who pays whom instead.")
    return -int(amount) if negative else int(amount), found[2]


def plain_number(cell: str, decimal: str = ".") -> str:
    """`$ 1 200`, `1.200,00`, `650,00` and `1,5M` as a spreadsheet in another language shows them."""
    cell = re.sub(r"[ ']", "", cell).removesuffix("$")
    # Only the locale tells 1.500k from 1,500k.
    if decimal == "," and re.fullmatch(r"[0-9]{1,3}[.,][0-9]{3}[kK]", cell):
        return cell.translate(str.maketrans(".,", ",."))
    if found := re.fullmatch(r"\$?([1-9][0-9]{0,2}(?:\.[0-9]{3})+|[0-9]+)(?:,00?)?", cell):
        return found[1].replace(".", "")
    return re.sub(r",(?=[0-9]{1,2}[kK]$|[0-9]{1,3}[mM]$)", ".", cell)
