"""Whole games by the real rules, among players whose habits are not those of the forecasts' model.

They move tokens, draw from shuffled decks, bid at auctions, swap deeds and haggle. Each has a taste in
colours, and a reserve that follows the rents on the board. Most tables stop at some hour, and count worth.
"""

import random
from types import SimpleNamespace

from companion.board.decks import Effect, deck
from companion.board.squares import Kind
from companion.calls import common as calls
from companion.calls.values import Goods, Groups
from companion.games import GAMES
from companion.ledger.ledger import Ledger
from companion.ledger.money import Money
from companion.refusal import Refusal
from companion.rules.going_round import card_call
from companion.rules.leaving import Leaving
from companion.rules.rent import Rent, Visit

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus", "Hana"]
SEATS = {"classic": (2, 6), "quadopoly": (4, 8)}
ROUNDS = {"classic": (50, 200), "quadopoly": (150, 400)}


class Bots:
    def __init__(self, game, seed):
        self.dice = dice = random.Random(f"{game} {seed}")
        self.game = GAMES[game]
        options = {"free-parking-pot": "on"} if dice.random() < 0.25 else {}
        self.ledger = Ledger(self.game.open(NAMES[: dice.randint(*SEATS[game])], options))
        self.book, self.track = self.ledger.book, self.game.track(self.ledger.book.board)
        self.decks = {kind: dice.sample(deck(kind), 16) for kind in (Kind.CHANCE, Kind.COMMUNITY_CHEST)}
        self.rounds, self.haggles = dice.randint(*ROUNDS[game]), dice.choice((0.03, 0.1, 0.3))
        colours = [*self.book.board.colours]
        self.players = {
            player: SimpleNamespace(
                at=0,
                buys=dice.uniform(0.75, 1),
                caution=dice.uniform(0, 0.6),
                builds=dice.uniform(0.3, 1),
                asks=dice.uniform(1.1, 5),
                taste=dice.sample(colours, len(colours)),
                waits=dice.random() < 0.3,
            )
            for player in self.book.players
        }
        self.books = []  # after each round

    def play(self):
        while len(self.books) < self.rounds and not self.book.is_over:
            for player in self.book.players:
                if player in self.book.players and not self.book.is_over:
                    self._turn(player)
            self.books.append(self.book.copy())
        self.winners = self.game.winners(self.book)
        return self

    def _do(self, call):
        try:
            self.ledger.append(self.game.judge(self.ledger, call))
        except Refusal:
            return False
        return True

    def _cash(self, player):
        return self.book.balance(player, "USD")

    def _spare(self, player):
        rents = (
            self.game.part(Rent).quote(self.book, deed, Visit(roll=7)).amount
            for name, holding in self.book.deeds.items()
            if holding.level and holding.owner != player
            for deed in [self.book.squares[name]]
        )
        return self._cash(player) - 80 - self.players[player].caution * max(rents, default=0)

    def _turn(self, player):
        own, book = self.players[player], self.book
        for roll in range(3):
            one, other = self.dice.randint(1, 6), self.dice.randint(1, 6)
            was_jailed = player in book.jail
            if was_jailed and own.waits and one != other and book.misses.get(player, 0) < 2:
                self._do(calls.MissesDoubles(player))
                break
            if was_jailed and not self._do(calls.Freed(player, "card")):
                self._do(calls.Freed(player, "doubles" if own.waits and one == other else "fine"))
            if roll == 2 and one == other:
                self._jail(player)
            else:
                self._arrive(player, self.track.move(own.at, one + other), one + other)
            self._settle()
            if one != other or player in book.out or player in book.jail or (was_jailed and own.waits):
                break
        if player in book.players and not book.is_over:
            if self.dice.random() < self.haggles:
                self._haggle(player)
            if self.dice.random() < own.builds:
                self._build(player)

    def _jail(self, player):
        own, steps = self.players[player], self.track.steps
        own.at = steps.index(self.book.board.first(Kind.JAIL, steps[own.at].board))
        self._do(calls.Jailed(player))

    def _arrive(self, player, arrival, pips, by_card=False):
        own, square = self.players[player], arrival.square
        own.at = arrival.step
        if arrival.salaries:
            self._do(calls.PassesGo(player))
        if square.kind is Kind.GO_TO_JAIL:
            self._jail(player)
        elif square.kind in self.decks:
            self._draw(player, self.decks[square.kind], pips)
        elif square.is_deed and not self.book.owner(square):
            if self.dice.random() > own.buys or not self._do(calls.Buys(player, square.name)):
                self._auction(square)
        elif square.kind is not Kind.GO:
            roll = pips if square.kind is Kind.UTILITY else None
            self._do(calls.Lands(player, square.name, roll=roll, by_card=by_card))

    def _draw(self, player, cards, pips):
        cards.append(card := cards.pop(0))
        if not card:
            self._do(calls.KeepsJailCard(player))
        elif card.effect is Effect.JAIL:
            self._jail(player)
        elif arrival := card.leads_to(self.track, self.players[player].at):
            self._arrive(player, arrival, pips, card.effect in (Effect.NEXT_RAILROAD, Effect.NEXT_UTILITY))
        elif card.effect is Effect.REPAIRS:
            self._do(calls.Repairs(player, (Money(card.amount), Money(card.per_hotel))))
        else:
            self._do(card_call(card.effect, player, Money(card.amount)))

    def _auction(self, deed):
        bids = {
            p: min(int(deed.price * self.dice.uniform(0.4, 1.5)), self._cash(p)) for p in self.book.players
        }
        self._do(calls.Buys(max(bids, key=bids.get), deed.name, Money(max(sorted(bids.values())[-2], 1))))

    def _settle(self):
        book = self.book
        while book.debts and not book.is_over:
            debtor = next(iter(book.debts.values())).payer
            if not self.game.part(Leaving).can_survive(book, debtor):
                assert self._do(calls.Bankrupt(debtor))
                continue
            while self._cash(debtor) < book.owes(debtor)["USD"]:
                assert any(map(self._do, self._ways_to_raise(debtor)))
            assert self._do(calls.Settles(debtor))

    def _ways_to_raise(self, player):
        book = self.book
        deeds = sorted(book.deeds_of(player), key=lambda deed: (-book.level(deed), deed.price))
        bare = [
            d for d in deeds if not book.is_mortgaged(d) and not any(map(book.level, book.board.group(d)))
        ]
        yield from (calls.Mortgages(player, (deed.name,)) for deed in bare)
        top = deeds[0]
        yield calls.Sells(player, top.name)
        yield calls.SellsTo(player, Groups(top.colour, (top.board,)), (book.level(top) - 1) // 5 * 5)

    def _build(self, player):
        book, spare = self.book, self._spare(player)
        for deed in book.deeds_of(player):
            if (
                book.is_mortgaged(deed)
                and spare > 2 * deed.mortgage
                and self._do(calls.Lifts(player, (deed.name,)))
            ):
                spare -= deed.mortgage
        for colour in self.players[player].taste:
            groups = [group for group in book.groups_of(player, colour) if group[0].house_cost]
            while groups and spare >= groups[0][0].house_cost:
                group = min(groups, key=lambda group: min(map(book.level, group)))
                if self._do(calls.Builds(player, min(group, key=book.level).name)):
                    spare -= group[0].house_cost
                else:
                    groups.remove(group)

    def _lacking(self, player, other):
        """For each group that the two hold between them, the other's part."""
        groups = (group for colour in self.players[player].taste for group in self.book.board.groups(colour))
        shared = (group for group in groups if {*map(self.book.owner, group)} == {player, other})
        return [[deed for deed in group if self.book.owner(deed) == other] for group in shared]

    def _haggle(self, player):
        """A swap that completes a group for both, or else any deed of a shared group for cash."""
        book = self.book

        def gives(giver, deeds, cash, taker):
            return calls.Gives(giver, Goods(tuple(d.name for d in deeds), (Money(cash),) * (cash > 0)), taker)

        other = self.dice.choice([each for each in book.players if each != player])
        wanted, offered = self._lacking(player, other), self._lacking(other, player)
        for mine, theirs in ((a, b) for a in wanted for b in offered if a[0].group_name != b[0].group_name):
            more = sum(deed.price for deed in mine) - sum(deed.price for deed in theirs)
            if self._do(calls.Trade((gives(other, mine, -more, player), gives(player, theirs, more, other)))):
                return
        for deed in self.dice.sample(held := book.deeds_of(other), len(held)):
            owners, price = (
                [*map(book.owner, book.board.group(deed))],
                int(deed.price * self.players[other].asks),
            )
            if owners.count(player) >= owners.count(other) and price <= self._spare(player):
                self._do(calls.Trade((gives(other, [deed], 0, player), gives(player, [], price, other))))
                return
