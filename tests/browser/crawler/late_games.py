"""A late, crowded position of each game, for any number of players, with something of every kind in it."""

from companion.games import GAMES
from companion.storage.importing import read_game
from tests.playing import SCENARIOS

NAMES = [
    *("Ann", "Michael B", "Michaela B", "Di", "Maximiliane-Theodora", "Fay", "Gus", "Hana"),
    *("李雷", "Jo", "Kit", "Wilhelmina"),
]

# Ann has buildings, a railroad, a utility and a mortgage. Michael B is in jail, and owes her money.
_CLASSIC = """
option free-parking-pot on
option go-bonus 200
option jail-rent off
Ann has Boardwalk{A}, Park Place{A} at 2 houses
Ann has Mediterranean Avenue{A}, Baltic Avenue{A}
Ann has Reading Railroad{A}, Electric Company{A}, Vermont Avenue{A}
Ann mortgages Vermont Avenue{A}
Ann keeps jail card
Michael B has Kentucky Avenue{A}, Indiana Avenue{A}, Illinois Avenue{A} at 1 hotel
Michael B has Water Works{A}, Short Line{A}
Michael B has 20
Michael B lands Boardwalk{A}
Michael B jailed
"""
_CALLS = {
    "classic": _CLASSIC.format(A=""),
    "quadopoly": "option money cashless" + _CLASSIC.format(A=" A"),
    "double-board": """
option free-parking-pot on
option go-bonus 200
Ann has Boardwalk, Park Place at 2 houses
Ann has Mediterranean Avenue, Baltic Avenue, Reading Railroad, Electric Company Atlantic City, Mayfair
Ann keeps jail card
Michael B has Kentucky Avenue, Indiana Avenue, Illinois Avenue at 1 hotel
Michael B has Water Works London, Short Line
Ann marks Strand
Ann lends Michael B $100 for $120
Michael B promises Ann "no hotels"
Michael B has $20
Michael B lands Boardwalk
Michael B jailed London
""",
    "triopoly": """
option set made_up_set.csv
Ann buys Test Street
trade Ann gives 5 to Michael B
Michael B lands Rental Car
Michael B pays Ann, bank 9000
""",
    "fortnite": """
Ann claims Lazy Links
storm takes Loot Lake
Michael B jailed
Ann passes GO
""",
}


def late_game(game, seats):
    """With as many of the `seats` as the game has. All but two of the other deeds go round the table."""
    names = NAMES[: min(seats, GAMES[game].seats[-1])]
    text = f"game {game}\nplayers {', '.join(names)}\n{_CALLS[game]}"
    book = _read(text).book
    free = [deed for deed in book.board.deeds if deed.name not in book.deeds and deed.name not in book.marks]
    if len(names) > 2:
        others = names[2:]
        text += "".join(
            f"{others[n // 2 % len(others)]} has {deed.name}\n" for n, deed in enumerate(free[2:])
        )
        # Somebody has left, and their deeds wait for an auction.
        text += f"{names[-1]} resigns\n" * (game == "classic")
    return _read(text + "Ann passes GO\n" * (game == "quadopoly") * 2)


def _read(text):
    return read_game(text.encode(), SCENARIOS)[0]
