"""Play entered after a count that may be no new move, but somebody's fix for the difference."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from companion.audit.counts import Amounts, minus, plus, size
from companion.audit.course import Course
from companion.audit.suspects.case import Case, Slip, Suspect
from companion.calls.common import Correct
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.text.phrases import listed
from companion.work import Work

_LONGEST_RUN = 20  # of entries that make one fix, as houses built one by one do


@dataclass(frozen=True, eq=False)
class Move:
    number: int
    entry: Entry  # what stands under that number
    seen: Amounts  # of the difference, what it would make up if it came before the count

    @property
    def as_late(self) -> Correct:
        return Correct(self.number, self.entry.call.meant, late=True)


@dataclass(frozen=True)
class HandFix:
    moves: Sequence[Move]
    rank: int  # of the first suspect that would pay them again
    proof: str = ""  # that they came before the count

    @property
    def entries(self) -> str:
        numbers = listed(f"{move.number:,}" for move in self.moves)
        return f"{'entry' if len(self.moves) == 1 else 'entries'} {numbers}"


def sought(case: Case, suspects: Sequence[Suspect]) -> Work[HandFix | None]:
    moves = yield from _moves_since(case)
    whole = yield from _whole(case.gap, moves, suspects)
    if found := whole or [move for move in moves if _held(case, move)]:
        proofs = [_held(case, move) for move in found]
        return HandFix(found, 0, listed(proofs) if all(proofs) else "")
    for rank, suspect in enumerate(suspects):
        if found := _part_of(case, suspect, moves):
            return HandFix(found, rank)
        yield
    return None


def _moves_since(case: Case) -> Work[list[Move]]:
    course, moves = Course(case.ledger), []
    for entry in case.ledger.entries[min(case.counts[thing.whole].moment for thing in case.gap) :]:
        if (now := course.now(entry)) and not (now.call.meant.bookkeeping or course.is_late(entry)):
            effect = reduce(plus, map(case.effect, [entry, *course.mendings(entry)]))
            moves.append(Move(entry.number, now, case.seen_if_late(effect, entry)))
        yield
    return moves


def _whole(gap: Amounts, moves: Sequence[Move], suspects: Sequence[Suspect]) -> Work[list[Move]]:
    """One move that makes up the whole difference, or else the first run of them that does."""
    named = [_plain(entry) for suspect in suspects for entry in suspect.entries]
    if alone := [move for move in moves if move.seen == gap]:
        return [next((move for call in named for move in alone if _plain(move.entry) == call), alone[0])]
    for start in range(len(moves)):
        rest = gap
        for end, move in enumerate(moves[start : start + _LONGEST_RUN], start + 1):
            if move.seen.keys().isdisjoint(gap):
                break
            if not (rest := minus(rest, move.seen)):
                return list(moves[start:end])
        yield
    return []


def _held(case: Case, move: Move) -> str:
    """Who had, at the count, a deed that this move only gave them afterwards."""
    deeds = (t for t, more in move.seen.items() if t.deed and more > 0 and case.gap.get(t) == more)
    return listed(f"{case.book.name(thing.holder)} held {thing.deed}" for thing in deeds)


def _part_of(case: Case, suspect: Suspect, moves: Sequence[Move]) -> list[Move]:
    """Those with the call or the effect of one step of a fix."""
    moves, found = [move for move in moves if move.seen], list[Move]()
    for step in suspect.entries:
        call, seen = _plain(step), case.seen(case.effect(step))
        found += [m for m in moves if m not in found and (m.seen == seen or _plain(m.entry) == call)][:1]
    if not found and suspect.slip in (Slip.SEVERAL, Slip.WRITE_OFF):
        settling = [move for move in moves if move.seen.items() <= case.gap.items()]
        found = sorted(settling, key=lambda move: -size(move.seen))[:1]
    return sorted(found, key=lambda move: move.number)


def _plain(entry: Entry) -> Call:
    return replace(entry.call.meant, late=False, unpaid=False, anyway=False)
