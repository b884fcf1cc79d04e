"""The standings, on the wall."""

from companion.ledger.money import show_all
from companion.lists import when
from companion.text.phrases import counted, sentence
from screens.flows.prompt import Prompt, Row, Scene, Section


def standings(s: Scene) -> Prompt:
    game, rows = s.guide.game, []
    words = game.terms
    for each in game.standings(s.book):
        facts = [
            *when(each.worth and words.is_money, f"Worth {show_all(each.worth)}"),
            *when(
                each.cash, f"{words.cash} {show_all(each.cash)}" if words.is_money else show_all(each.cash)
            ),
            *when(each.worth, counted(each.deeds, words.deed)),
        ]
        title = " · ".join(filter(None, (f"{each.place}. {each.name}", each.remark)))
        rows.append(Row(title, sentence(" · ".join(facts))))
    title = "The standings" if s.book.is_over else "The standings so far"
    return Prompt(title, lines=[f"Ranked by {game.ranked_by(s.book)}."], sections=[Section(rows=rows)])
