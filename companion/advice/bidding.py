"""What deeds at auction are worth to each bidder: the price at which they would as soon go without."""

from collections.abc import Sequence

from companion.advice.model import Model
from companion.advice.prospects import prospects, traded, zero_of
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.work import Work


def worth_to_each(game: Classic, book: Book, names: Sequence[str]) -> Work[dict[str, int]]:
    """Going without means that the keenest rival gets them. No figure is above what its bidder can raise."""
    model, keenness = Model(game, book), dict[int, int]()
    deeds = [model.layout.numbers[name] for name in names]
    # The bank would lend so much on them at once.
    pledge = sum(model.layout.mortgage[deed] for deed in deeds)
    yield

    def price(bidder: int, rival: int | None = None) -> Work[int]:
        builders = [bidder] if rival is None else [bidder, rival]

        def gain(bid: int) -> Work[float]:
            yield
            lost = model if rival is None else traded(model, deeds, rival, min(bid, keenness[rival]))
            return (
                prospects(traded(model, deeds, bidder, bid), builders)[bidder]
                - prospects(lost, builders)[bidder]
            )

        most = max(model.raisable(bidder) - model.owes(bidder), 0)
        return (yield from zero_of(gain, min(pledge, most), most))

    for bidder in model.playing:
        keenness[bidder] = yield from price(bidder)
    found = {}
    for bidder, player in enumerate(model.ids):
        rival = max((other for other in keenness if other != bidder), key=keenness.__getitem__)
        found[player] = yield from price(bidder, rival)
    return found
