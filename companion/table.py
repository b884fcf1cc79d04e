"""The one door for changes: check a call, save its entry, move the book, tell the screens."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from companion.games import GAMES
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.rules.game import Game
from companion.saleroom import Bids, Opens, Saleroom, Step
from companion.seats import EVERYTHING, LOOK, OWN_SEAT, Device, NotAllowed, check_form, check_seat
from companion.storage.sets import keep_typed_boxes, keep_typed_deeds
from companion.storage.store import GameStore, NotSaved

DUPLICATE_SECONDS = 20

# Hears of each new entry and of the device that made it; of anything else, such as another game, with None.
Listener = Callable[[Entry | None, Device | None], None]


class Stale(Refusal):
    """The call would no longer do what the screen showed."""


class Duplicate(Refusal):
    """Another device has just entered the same. It may be entered again once that is confirmed."""


class Table:
    def __init__(self, store: GameStore, clock: Callable[[], float] = time.time) -> None:
        self.store = store
        self.clock = clock
        self.game_id: str | None = None
        self.listeners: list[Listener] = []
        # What went wrong when the game was last opened.
        self.trouble = ""
        self.phones_may = kept if (kept := store.recall("phones")) in (LOOK, EVERYTHING) else OWN_SEAT
        self.saleroom = Saleroom()
        self._ledger: Ledger | None = None
        self._by_id: dict[str, Entry] = {}
        self._one_at_a_time = asyncio.Lock()

    @property
    def ledger(self) -> Ledger:
        if self._ledger is None:
            raise Refusal("No game is open.")
        return self._ledger

    @property
    def game(self) -> Game:
        return GAMES[self.ledger.opening.game]

    @property
    def is_saving(self) -> bool:
        return self._one_at_a_time.locked()

    # Calls

    def foresee(self, call: Call, by: Device) -> Entry:
        """The entry that a call would make now. Nothing is changed."""
        entry = self.game.judge(self.ledger, call)
        check_seat(by, self.phones_may, entry, self.ledger.book)
        return entry

    async def submit(
        self, call: Call, by: Device, id: str = "", shown: Entry | None = None, confirmed: bool = False
    ) -> Entry:
        """`id` makes a retry harmless, and `shown` is what the screen foresaw."""
        async with self._one_at_a_time:
            if id and (done := self._by_id.get(f"{by.id}:{id}")):
                return done
            if not confirmed:
                self._check_duplicate(call, by)
            entry = self.foresee(call, by)
            if shown and _gist(shown) != _gist(entry):
                raise Stale(f"That has just changed, so nothing was entered. It would now be: {entry.says}.")
            entry = replace(entry, time=self.clock(), device=by.name(self.ledger.book), id=f"{by.id}:{id}")
            if self.game_id:
                await self.store.append(self.game_id, entry)
                self.ledger.append(entry)
                self._by_id[entry.id] = entry
                if self.saleroom.lot:
                    self.saleroom.hear(entry, self.ledger.book, self.game.buildings.stock(self.ledger.book))
                await keep_typed_deeds(self.store, self.game, entry)
                self._tell(entry, by)
            return entry

    def _check_duplicate(self, call: Call, by: Device) -> None:
        for entry in self.ledger.standing():
            ago = self.clock() - entry.time
            if not 0 <= ago <= DUPLICATE_SECONDS:
                return
            if entry.call == call and not entry.id.startswith(f"{by.id}:"):
                raise Duplicate(f"This was entered {ago:.0f} seconds ago by {entry.device}: {entry.says}.")

    def in_saleroom(self, step: Step, by: Device) -> None:
        """It makes no entry, and every screen is told."""
        book = self.ledger.book
        check_form(by, self.phones_may, step.actor, book)
        if isinstance(step, Opens | Bids) and not step.lot.is_for_sale(book, self.game.buildings.stock(book)):
            raise Refusal("That is not for sale now.")
        self.saleroom.take(step, self.clock(), by.id, by.may_do_everything(self.phones_may))
        self._tell(None, by)

    # Games

    async def resume(self) -> None:
        """Open the game in progress, if there is one."""
        try:
            if game_id := self.store.current:
                await self._open(game_id)
        except Refusal as refusal:
            self.trouble = f"The game in progress cannot be opened. {refusal}"

    async def open(self, game_id: str, by: Device) -> None:
        self.check_bank(by)
        async with self._one_at_a_time:
            await self._open(game_id)

    async def _open(self, game_id: str) -> None:
        ledger, is_whole = self.store.read(game_id)
        if is_whole:
            await self._lay_out(game_id, ledger)
        else:
            trouble = (
                f"{' '.join(ledger.damage)} Play goes on in a copy; the damaged files are left as they are."
            )
            await self._lay_out(await self.store.add(ledger), ledger, trouble)

    async def start(self, ledger: Ledger, by: Device) -> None:
        """Save a new or imported game, and open it."""
        self.check_bank(by)
        ledger.opening = replace(ledger.opening, time=ledger.opening.time or self.clock())
        async with self._one_at_a_time:
            await self._lay_out(await self.store.add(ledger), ledger)
            await keep_typed_boxes(self.store, ledger.opening)

    async def _lay_out(self, game_id: str, ledger: Ledger, trouble: str = "") -> None:
        # On a full disk a game must still open, to be looked at and backed up.
        with suppress(NotSaved):
            await self.store.remember("current", game_id)
        self.game_id, self._ledger, self.trouble = game_id, ledger, trouble
        self.saleroom.close()
        self._by_id = {entry.id: entry for entry in ledger.everything()}
        self._tell(None, None)

    async def delete(self, game_id: str, by: Device) -> None:
        self.check_bank(by)
        async with self._one_at_a_time:
            await self.store.delete(game_id)
            if game_id == self.game_id:
                self.game_id = self._ledger = None
            self._tell(None, None)

    # Devices

    async def let_phones(self, may: str, by: Device) -> None:
        if not by.is_bank:
            raise NotAllowed("Only the bank chooses what phones may do.")
        await self.store.remember("phones", may)
        self.phones_may = may
        self._tell(None, None)

    def check_bank(self, by: Device) -> None:
        if not by.may_do_everything(self.phones_may):
            raise NotAllowed("Starting, opening and deleting games stay with the bank.")

    def _tell(self, entry: Entry | None, by: Device | None) -> None:
        for listener in list(self.listeners):
            try:
                listener(entry, by)
            except Exception:
                # The entry is saved, so its caller must not hear that it failed.
                logging.getLogger(__name__).exception("A screen could not be told")


def _gist(entry: Entry) -> object:
    """What a screen shows of an entry: the amounts, what happens to deeds, and what is taken back."""
    outcomes = [change.after for change in entry.changes if change.register in ("debts", "deeds")]
    return entry.transfers, outcomes, entry.toggles
