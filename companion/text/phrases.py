"""Small pieces of English that sentences are built from."""

from collections.abc import Iterable
from difflib import get_close_matches


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    """`A`, `A and B`, `A, B and C`; a long list ends in how many more there are."""
    words = list(items)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def excerpt(text: str) -> str:
    """The start of what somebody typed, in quotation marks."""
    return f"“{text if len(text) <= 60 else text[:60] + '…'}”"


def did_you_mean(text: str, choices: Iterable[str]) -> str:
    by_key = {choice.casefold(): choice for choice in choices}
    near = get_close_matches(text[:60].casefold(), by_key, n=4, cutoff=0.55)
    return f" Did you mean {listed((by_key[key] for key in near), 'or')}?" if near else ""


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
