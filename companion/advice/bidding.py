"""What deeds at auction are worth to each bidder: the price at which they would as soon go without."""

from collections.abc import Sequence

from companion.advice.model import Model
from companion.advice.prospects import crossing, prospects, traded
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.work import Work


def worth_to_each(game: Classic, book: Book, names: Sequence[str]) -> Work[dict[str, int]]:
    """Going without means that the keenest rival gets them. No figure is above what its bidder can raise."""
    model = Model(game, book)
    deeds, players = [model.layout.numbers[name] for name in names], model.playing
    listed = sum(model.layout.price[deed] for deed in deeds)
    # The bank would lend so much on them at once.
    pledge = sum(model.layout.mortgage[deed] for deed in deeds)
    yield

    def price(bidder: int, without: Model, rival: int) -> Work[int]:
        baseline = prospects(without, {bidder, rival})[bidder]

        def gain(bid: int) -> float:
            return prospects(traded(model, deeds, bidder, price=bid), {bidder, rival})[bidder] - baseline

        owed = sum(amount for payer, _, amount in model.debts if payer == bidder)
        most = max(model.raisable(bidder) - owed, 0)
        return (yield from crossing(gain, min(pledge, most), most))

    keenness = {}
    for bidder in players:
        keenness[bidder] = yield from price(bidder, model, bidder)
    found = {}
    for bidder in players:
        rival = max((other for other in players if other != bidder), key=keenness.__getitem__)
        without = traded(model, deeds, rival, price=min(listed, keenness[rival]))
        found[model.ids[bidder]] = yield from price(bidder, without, rival)
    return found
