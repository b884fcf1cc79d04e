"""Who is ahead."""

from companion.lists import when
from companion.story.standings import standings
from companion.text.phrases import counted, sentence
from screens.flows.flow import Flow, Scene, View
from screens.flows.views import Lines, Row, Section, Sheet


class Standings(Flow):
    def view(self, s: Scene) -> View:
        game, words, rows = s.guide.game, s.guide.game.terms, []
        for each in standings(game, s.book):
            facts = when(each.worth and words.is_money, f"Worth {s.book.show_all(each.worth)}")
            cash = s.book.show_all(each.cash)
            facts += when(each.cash, f"{words.cash} {cash}" if words.is_money else cash)
            facts += when(each.worth, counted(each.deeds, words.deed))
            title = " · ".join(filter(None, (f"{each.place}. {each.name}", each.remark)))
            rows.append(Row(title, sentence(" · ".join(facts))))
        title = "The standings" if s.book.is_over else "The standings so far"
        return Sheet(title, [Lines([f"Ranked by {game.ranked_by(s.book)}."]), Section(rows=rows)])
