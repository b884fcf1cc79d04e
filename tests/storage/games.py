"""Small games on a real disk."""

import asyncio

from companion.games import language
from companion.ledger.ledger import Ledger
from companion.seats import Device
from companion.storage.store import GameStore
from companion.table import Table
from tests.playing import classic

BANK = Device("tablet")


def salaries(entries):
    """Entry N is Ann collecting $N, so a lost or doubled one shows."""
    table = classic()
    return table("\n".join(f"Ann collects {number}" for number in range(1, entries + 1))).ledger


def amounts(table):
    return [entry.call.amount.amount for entry in table.ledger.entries]


def table_with(folder, ledger=None, flush=None, **settings):
    table = Table(GameStore(folder, flush), **settings)
    asyncio.run(table.start(ledger or Ledger(classic().ledger.opening), BANK))
    return table


def reopened(folder):
    table = Table(GameStore(folder))
    asyncio.run(table.resume())
    return table


def call(table, line):
    return language(table.game).read(line, table.ledger.book)


def enter(table, line, by=BANK, **shown):
    return asyncio.run(table.submit(call(table, line), by, **shown))


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
