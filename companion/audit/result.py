"""One whole audit, and its verdict."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from companion.audit import differences
from companion.audit.checks import Check, checking, is_rerun
from companion.audit.counts import Count, comparing
from companion.audit.differences import Comparison
from companion.audit.remarks import Heading, Remark, remarking
from companion.audit.suspects.case import Case, Slip, Suspect
from companion.audit.suspects.search import suspecting
from companion.games import GAMES
from companion.ledger.ledger import Ledger
from companion.rules.game import Game
from companion.text.phrases import counted, listed
from companion.work import Work, at_once

_MOST_LINES = 20


@dataclass(frozen=True)
class Audit:
    game: Game
    ledger: Ledger  # as it stood when the audit began
    checks: list[Check]
    counts: list[Count]
    suspects: list[Suspect]
    remarks: dict[Heading, list[Remark]]

    @property
    def faults(self) -> list[str]:
        return [fault for check in self.checks for fault in check.faults]

    @property
    def comparisons(self) -> list[Comparison]:
        return [differences.compare(self.game, self.ledger.book, count) for count in self.counts]

    @property
    def differences(self) -> list[Comparison]:
        return [comparison for comparison in self.comparisons if comparison.difference]

    @property
    def ok(self) -> bool:
        return not self.faults and not self.differences

    @property
    def verdict(self) -> str:
        found = ((len(self.faults), "fault"), (len(self.differences), "difference"))
        if self.ok:
            return "The audit is clean"
        return f"The audit finds {listed(counted(number, noun) for number, noun in found if number)}"

    @property
    def scope(self) -> str:
        """What the verdict rests on."""
        entries = sum(map(is_rerun, self.ledger.entries))
        rerun = f"{entries:,} {'entry was' if entries == 1 else 'entries were'} run again"
        if not self.is_counted:
            return f"{rerun}. Nothing on the table has been compared with the book."
        compared = [count.number for count in self.counts if not count.opens]
        return (
            f"{rerun}, and {counted(len(compared), 'count')} compared, the last at entry {max(compared):,}."
        )

    @property
    def is_counted(self) -> bool:
        return not all(count.opens for count in self.counts)

    @property
    def cautions(self) -> list[str]:
        """What to know before picking a suspect."""
        cautions = list(differences.miscounts(self.game, self.ledger.book, self.counts))
        if [suspect.slip for suspect in self.suspects] == [Slip.WRITE_OFF]:
            cautions.append("No good explanation was found.")
        elif self.differences and not self.suspects:
            cautions.append(
                "No fix was found that the rules would take. Undo back to the count, and count again."
            )
        return cautions

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "faults": self.faults,
            **differences.as_json(self.ledger.book, self.counts),
            "suspects": [
                {"kind": s.slip.name.lower(), "says": s.says, "evidence": s.evidence, "fix": list(s.fix)}
                for s in self.suspects
            ],
            "remarks": {
                heading.name.lower(): [{"entry": remark.number, "says": remark.says} for remark in remarks]
                for heading, remarks in self.remarks.items()
            },
        }

    def as_text(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"{self.verdict}."
        yield from _section("Faults", self.faults)
        yield from _section("Differences", [comparison.says for comparison in self.differences])
        if self.differences:
            yield "\nSuspects"
        yield from (f"  {caution}" for caution in self.cautions)
        for rank, suspect in enumerate(self.suspects, 1):
            yield f"  {rank}. {suspect.says}.\n     {suspect.evidence}"
            yield from (f"       {line}" for line in suspect.fix)
        for heading, remarks in self.remarks.items():
            yield from _section(heading, [f"{remark.number}. {remark.says}" for remark in remarks])


def _section(heading: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield f"\n{heading}"
        yield from (f"  {line}" for line in lines[:_MOST_LINES])
    if len(lines) > _MOST_LINES:
        yield f"  And {len(lines) - _MOST_LINES:,} more."


def audit(ledger: Ledger) -> Audit:
    return at_once(auditing(ledger))


def auditing(ledger: Ledger) -> Work[Audit]:
    """The game may go on meanwhile: the audit is of the ledger as it stands at the first step."""
    game, ledger = GAMES[ledger.opening.game], ledger.copy()
    checks = yield from checking(game, ledger)
    counts = yield from comparing(game, ledger)
    remarks = yield from remarking(game, ledger)
    suspects = yield from suspecting(Case(game, ledger, counts))
    return Audit(game, ledger, checks, list(counts.values()), suspects, remarks)
