"""What most likely went wrong.

Every slip that would make exactly the difference is a lead. A kind of slip ranks by how common it is,
times the share of all slips of that kind that would have made this difference and no other.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from companion.audit.counts import Amounts, Thing, comparing, minus, size
from companion.audit.suspects import by_hand, forgotten, misentered
from companion.audit.suspects.case import Case, Lead, Slip, Suspect
from companion.audit.suspects.fixes import Trial
from companion.text.phrases import counted, listed, sentence
from companion.work import Work

# How common each kind is taken to be, beside the others. These are judgements, not measurements.
_COMMON = {Slip.SALARY: 3, Slip.RENT: 2, Slip.STRAY: 0.1, Slip.SWAPPED: 0.5, Slip.DIGITS: 0.5}
_ONE_MORE_SLIP = 0.05
_MOST_SUSPECTS = 5
_MOST_TRIALS = 4  # for one suspect
_RUNNERS_UP = 2  # of one kind
_MOST_SEARCHES = 7
_MOST_HAND_FIXES = 3  # in one suspect, since each takes a search of its own
_THE_REST = "The rest is written off"


@dataclass(frozen=True)
class _Theory:
    """One kind of slip, or one mixture, with the ways in which it fits."""

    fits: list[tuple[Lead, ...]]  # best first
    weight: float


def suspecting(case: Case, hand_fixes: int = _MOST_HAND_FIXES) -> Work[list[Suspect]]:
    """Best first, and the write-off last."""
    if not case.gap:
        return []
    suspects = yield from _slips(case)
    found = (yield from by_hand.sought(case, suspects)) if hand_fixes else None
    if not found or not (mended := (yield from _mended_by_hand(case, found, hand_fixes - 1))):
        return suspects
    warning = f" Choose this only if {found.entries} really happened after the count."
    others = [
        replace(suspect, evidence=suspect.evidence + warning, may_repeat=True)
        for suspect in suspects[found.rank :]
    ]
    return [*suspects[: found.rank], mended, *others]


def _mended_by_hand(case: Case, found: by_hand.HandFix, hand_fixes: int) -> Work[Suspect | None]:
    """The entries are marked late, which pays nothing, and what they leave is mended as any difference is."""
    trial, rest, cannot = Trial(case), list[Suspect](), ""
    if all(trial.enter(move.as_late, effect={}) for move in found.moves):
        left = Case(case.game, trial.ledger, (yield from comparing(case.game, trial.ledger)))
        rest = (yield from suspecting(left, hand_fixes))[:1]
        if left.gap and not (rest and all(map(trial.enter, rest[0].calls))):
            return None
    else:
        trial = Trial(case)
        cannot = " It cannot be marked late any more, so the counts that differ are voided. Count again."
        if not (yield from trial.strike_out()):
            return None
    says = f"{sentence(found.entries)} {_has(found)} mended {'part of this' if rest else 'this'} already"
    evidence = f"After the count came {listed((f'“{move.entry.says}”' for move in found.moves), most=3)}. "
    evidence += (
        f"But {found.proof} at the count, so that was entered late. Nothing is paid again."
        if found.proof
        else "If that was to put the book right, take it as that, and it is not paid again."
        " If it really happened after the count, choose another suspect."
    )
    for other in rest:
        is_write_off = other.slip == Slip.WRITE_OFF
        says += f". {_THE_REST if is_write_off else other.says}"
        evidence += "" if is_write_off else f" As for the rest: {other.evidence}"
    return trial.as_suspect(Slip.BY_HAND, says, evidence + cannot)


def _has(found: by_hand.HandFix) -> str:
    return "may have" if not found.proof else "has" if len(found.moves) == 1 else "have"


def _slips(case: Case) -> Work[list[Suspect]]:
    search, suspects = _Search(case), list[Suspect]()
    theories = yield from search.theories(case.gap)
    # The best of every kind comes before the second best of any.
    for theory in [*theories, *sorted(theories * _RUNNERS_UP, key=lambda theory: -theory.weight)]:
        if len(suspects) < _MOST_SUSPECTS and (found := (yield from _next_suspect(case, theory, suspects))):
            suspects.append(found)
    if not suspects:
        suspects += yield from _in_part(case, search)
    trial = Trial(case)
    if not (yield from trial.write_off()):
        return suspects
    evidence = "This explains nothing. The book is made to say what was counted, and the audit lists that."
    return [*suspects, trial.as_suspect(Slip.WRITE_OFF, "Write the difference off", evidence)]


def _next_suspect(case: Case, theory: _Theory, known: list[Suspect]) -> Work[Suspect | None]:
    """The best fit that is not yet a suspect, and that the rules let be mended."""
    told = {suspect.says for suspect in known}
    for leads in [leads for leads in theory.fits if _says(leads) not in told][:_MOST_TRIALS]:
        trial = Trial(case)
        is_new = all(map(trial.mend, leads)) and all(suspect.fix != (*trial.lines,) for suspect in known)
        if is_new and not (yield from trial.differing()):
            is_first = told.isdisjoint(map(_says, theory.fits))
            return _suspect(leads, trial, rivals=len(theory.fits) - 1 if is_first else 0)
        yield
    return None


def _says(leads: Sequence[Lead]) -> str:
    return ". ".join(lead.says for lead in leads)


def _suspect(leads: Sequence[Lead], trial: Trial, rivals: int = 0, rest: str = "") -> Suspect:
    evidence = " ".join(dict.fromkeys(lead.evidence for lead in leads))
    if rivals:
        evidence += f" {counted(rivals, 'other slip')} of this kind would fit too."
    slip = leads[0].slip if len(leads) == 1 and not rest else Slip.SEVERAL
    return trial.as_suspect(slip, _says(leads) + rest, evidence)


def _in_part(case: Case, search: "_Search") -> Work[list[Suspect]]:
    """Where nothing explains it all, what the deeds or a twin entry show is still worth mending."""
    trial, leads, gap = Trial(case), list[Lead](), case.gap
    for part in (yield from search.plain_parts(gap)):
        if size(minus(gap, part)) == size(gap) - size(part):
            for theory in (yield from search.single(part))[:1]:
                if trial.mend(lead := theory.fits[0][0]):
                    leads, gap = [*leads, lead], minus(gap, part)
        if len(leads) == _MOST_SUSPECTS:
            break
    steps = len(trial.entries)
    if not leads or not (yield from trial.write_off()):
        return []
    return [_suspect(leads, trial, rest=f". {_THE_REST}" if trial.entries[steps:] else "")]


class _Search:
    def __init__(self, case: Case) -> None:
        self.case = case
        self._everyday: dict[str, list[tuple[Amounts, Lead]]] = {}
        self._found: dict[frozenset[tuple[Thing, int]], list[_Theory]] = {}

    def theories(self, gap: Amounts) -> Work[list[_Theory]]:
        theories = yield from self.single(gap)
        several = (yield from self._several(gap)) if len(theories) < 3 else []
        return sorted([*theories, *several], key=lambda theory: -theory.weight)

    def single(self, gap: Amounts) -> Work[list[_Theory]]:
        key, case = frozenset(gap.items()), self.case
        if key not in self._found:
            leads = [lead for seen, lead in (yield from self._moves(gap)) if seen == gap]
            leads += [*forgotten.dealings(case, gap), *misentered.the_count_itself(case, gap)]
            leads += yield from forgotten.rents(case, gap)
            leads += yield from misentered.entries(case, gap)
            self._found[key] = _ranked(leads)
        return self._found[key]

    def _moves(self, gap: Amounts) -> Work[list[tuple[Amounts, Lead]]]:
        case = self.case
        loose = case.unaccounted(gap, {thing.what for thing in gap})
        players = [player for player in case.book.players if player in loose]
        for player in players:
            if player not in self._everyday:
                leads = yield from forgotten.everyday(case, player)
                self._everyday[player] = [(case.seen(lead.effect), lead) for lead in leads]
        return [move for player in players for move in self._everyday[player]]

    def _several(self, gap: Amounts) -> Work[list[_Theory]]:
        """Take off a part that one slip explains, and look at the rest."""
        parts = [*(yield from self.plain_parts(gap)), *_pairs(gap)]
        parts += [seen for seen, lead in (yield from self._moves(gap)) if lead.slip == Slip.SALARY]
        for part in (part for part in parts if 0 < size(minus(gap, part)) < size(gap)):
            if len(self._found) >= _MOST_SEARCHES:
                break
            rest = minus(gap, part)
            for first in (yield from self.single(part))[:1]:
                for others in ((yield from self.single(rest)) or (yield from self._several(rest)))[:1]:
                    weight = first.weight * others.weight * _ONE_MORE_SLIP
                    return [_Theory([(*first.fits[0], *others.fits[0])], weight)]
        return []

    def plain_parts(self, gap: Amounts) -> Work[list[Amounts]]:
        """What a deed in the wrong hand, or the same entry twice running, would account for."""
        case, since = self.case, self.case.since(gap)
        moves = yield from self._moves(gap)
        parts = [seen for seen, _ in moves if any(t.deed and gap.get(t) == more for t, more in seen.items())]
        for entry in case.ledger.standing(after=since):
            follows_its_like = entry.number > 1 and case.ledger[entry.number - 1].call == entry.call
            if follows_its_like and misentered.suspected(case, entry, since) and misentered.twin(case, entry):
                parts.append(case.seen(minus({}, case.effect(entry)), entry))
            yield
        return [part for part in parts if part and part.keys() <= gap.keys()]


def _pairs(gap: Amounts) -> Iterator[Amounts]:
    """One is short by what another is over."""
    pairs = combinations(((thing, more) for thing, more in gap.items() if not thing.deed), 2)
    return (dict((a, b)) for a, b in pairs if a[0].what == b[0].what and a[1] == -b[1])


def _ranked(leads: Sequence[Lead]) -> list[_Theory]:
    by_kind: dict[Slip, list[Lead]] = {}
    for lead in sorted(leads, key=lambda lead: (-lead.chance, -lead.number)):
        by_kind.setdefault(lead.slip, []).append(lead)
    theories = []
    for slip, kind in by_kind.items():
        by_words: dict[str, Lead] = {}
        distinct = (lead for lead in kind if by_words.setdefault(lead.says, lead) is lead)
        weight = _COMMON.get(slip, 1) * sum(lead.chance for lead in kind)
        theories.append(_Theory([(lead,) for lead in distinct], weight))
    return sorted(theories, key=lambda theory: -theory.weight)
