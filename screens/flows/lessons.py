"""What a newcomer must know of each game, a few sentences at a time, with the squares that show it."""

from companion.board.squares import Kind, Square
from companion.board.track import Track
from companion.games.fortnite.rules import FULL_HEALTH, PAIR
from companion.ledger.book import Book
from companion.rules.going_round import SALARY
from companion.rules.rent import JAIL_RENT
from screens.flows.flow import Lesson


def _of(book: Book, *kinds: Kind) -> list[Square]:
    return [square for kind in kinds for square in book.board.of_kind(kind)]


def _salary(book: Book) -> str:
    go = book.board.first(Kind.GO)
    return book.show(SALARY.on(book, go), go.unit)


def _last_colour(book: Book) -> list[Square]:
    return [street for group in book.board.groups(_of(book, Kind.STREET)[-1].colour) for street in group]


def _buying(book: Book) -> Lesson:
    lines = ["A deed that nobody owns is yours at its price, or else it is auctioned."]
    lines.append("On somebody else's, call out its name. The app shows the rent, and a tap on you pays it.")
    return Lesson("Buy, or pay", lines, book.board.deeds)


def _jail(book: Book) -> Lesson:
    rent = "You still collect rent there." if JAIL_RENT.is_on(book) else "You collect no rent there."
    lines = [f"The policeman, a card or a third double sends you to jail. {rent}"]
    lines.append("Leave by the fine, a jail card or doubles. After three misses you pay.")
    return Lesson("Jail", lines, _of(book, Kind.JAIL, Kind.GO_TO_JAIL))


_WINNING = Lesson(
    "The end",
    [
        "Short of cash, you sell buildings, mortgage or trade.",
        "Who still cannot pay is out. The last one in wins.",
    ],
)


def classic(book: Book) -> list[Lesson]:
    going = ["Roll two dice, and move that far along the arrows.", f"Passing GO pays {_salary(book)}."]
    groups = ["A whole colour doubles its rents, and lets you build: evenly, houses first and then a hotel."]
    return [
        Lesson("Go round", going, _of(book, Kind.GO)),
        _buying(book),
        Lesson("Build", groups, _last_colour(book)),
        _jail(book),
        _WINNING,
    ]


def quadopoly(book: Book, track: Track) -> list[Lesson]:
    last = max(square.position for square in book.board.squares)
    going = ["Roll two dice, and follow the arrows round A, then B, C, D and A again."]
    crossing = ["From A to B you step on both GOs, as numbered. So it is at each change of board."]
    crossing.append(f"A crossing pays {_salary(book)}, once.")
    steps = track.steps[last : last + 4]
    groups = [
        "A group is one colour on one board. It doubles its rents, and takes houses and a hotel.",
        "Two groups of a colour, with a hotel on every street, unlock a second hotel."
        " Three unlock a third, and four a fourth.",
    ]
    _, buying, _, *rest = classic(book)
    return [
        Lesson("Four boards", going),
        Lesson("The middle", crossing, steps, steps),
        buying,
        Lesson("Build high", groups, _last_colour(book)),
        *rest,
    ]


def double_board(book: Book) -> list[Lesson]:
    going = [
        "The boards share one GO, and the path is a figure of eight. Say at the start which way you go.",
        "Each board has its own money. Crossing GO pays in the one that you choose.",
    ]
    return [Lesson("Two boards", going, _of(book, Kind.GO)), *classic(book)[1:]]


TRIOPOLY = [
    Lesson(
        "Three tiers", ["Go round your tier, and change tiers by elevator.", "Each tier has its own Pay Day."]
    ),
    Lesson("Buy, or pay", ["Buy a free lot. On somebody else's, pay its lease: tap the lot, then yourself."]),
    Lesson("Build", ["A gas station goes on any lot of yours. A mall or a skyscraper needs the whole city."]),
    Lesson("The end", ["Who cannot pay is out. The last one in wins."]),
]


def fortnite(book: Book) -> list[Lesson]:
    health = [f"You have {FULL_HEALTH} HP. At 0 you are out.", "GO and the Campfires heal you."]
    claiming = ["Claim a free location by landing on it. It then hurts all others who land there."]
    claiming.append(f"With both of a colour, you gain {PAIR} HP on either.")
    storm = ["After each GO, draw a Storm card. The space that it takes hurts everybody, for good."]
    return [
        Lesson("Stay alive", health, _of(book, Kind.GO, Kind.CAMPFIRE)),
        Lesson("Claim", claiming, book.board.deeds),
        Lesson(
            "Traps and loot",
            ["A Spike Trap hurts. A Loot Chest gives a card."],
            _of(book, Kind.SPIKE_TRAP, Kind.LOOT_CHEST),
        ),
        Lesson("The Storm", [*storm, "The last one standing wins."]),
    ]
