"""The audit and the story as one HTML page that needs nothing else, and prints well."""

from datetime import datetime
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

from companion.audit.result import Audit
from companion.ledger.ledger import Ledger
from companion.ledger.money import PER_CENT, currency_name
from companion.rules.clock import hours
from companion.story.chart import Chart
from companion.story.fortunes import following, has_fortunes
from companion.story.moments import Moments
from companion.story.telling import telling
from companion.text.phrases import counted, sentence
from companion.work import Work, at_once, quietly


def report(ledger: Ledger, audit: Audit) -> str:
    return at_once(reporting(ledger, audit))


def reporting(ledger: Ledger, audit: Audit) -> Work[str]:
    story = yield from telling(audit.game, ledger)
    fortunes = (
        (yield from quietly(following(audit.game, ledger))) if has_fortunes(audit.game, ledger) else None
    )
    pieces = []
    for piece in _template().generate(
        audit=audit,
        story=story,
        fortunes=fortunes,
        book=ledger.book,
        words=audit.game.terms,
        charts={unit: Chart.of(lines, story.moments.is_timed) for unit, lines in story.worth.items()},
        facts=_facts(ledger),
    ):
        pieces.append(piece)
        yield
    return "".join(pieces)


def _facts(ledger: Ledger) -> list[str]:
    times = [datetime.fromtimestamp(e.time) for e in (*ledger.entries[:1], *ledger.entries[-1:]) if e.time]
    entries = len(ledger.entries)
    return [
        *([f"{times[0].day} {times[0]:%B %Y, %H:%M} to {times[-1]:%H:%M}"] if times else []),
        *([f"{hours(moments.of(entries))} of play"] if (moments := Moments(ledger)).is_timed else []),
        counted(len(ledger.book.names), "player"),
        f"{entries:,} {'entry' if entries == 1 else 'entries'}",
        "finished" if ledger.book.is_over else "unfinished",
    ]


@cache
def _template() -> Template:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.filters.update(sentence=sentence, figure="{:,}".format)
    source = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    return jinja.from_string(source, {"currency_name": currency_name, "PER_CENT": PER_CENT})
