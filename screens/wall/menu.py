"""The More menu and the notices: other pages, files, and warnings about the device."""

from dataclasses import dataclass

from companion.audit.opening import tills_due
from companion.export import export
from companion.lists import when
from companion.rules.packing import is_move
from companion.storage.backup import write_backup
from screens import routes
from screens.flows import clock, trade
from screens.flows.flow import Choice, Flow, Run, Save, Scene, Tone, View
from screens.flows.game_menu import game_menu
from screens.flows.standings import Standings
from screens.flows.table_map import TableMap, Teaching
from screens.flows.views import Card, Grid, Lines, Section, Sheet, toggle
from screens.wall.voice_cards import VoiceSettings
from screens.window import Window


def going(window: Window, label: str, route: str, hint: str = "") -> Choice:
    return Choice(label, Run(lambda: window.go(route)), hint)


def _backup(s: Scene, label: str = "Save a backup", hint: str = "") -> Choice:
    return Choice(label, Save("backup.json", lambda: write_backup(s.ledger)), hint)


@dataclass(frozen=True)
class More(Flow):
    window: Window

    def view(self, s: Scene) -> View:
        window, device, has_sounds = self.window, self.window.device, self.window.effects.has_sounds
        looking = [Choice("The table", TableMap()), Choice("The standings", Standings())]
        looking += [going(window, "Audit", routes.AUDIT), going(window, "Rules", routes.RULES)]
        looking += when(s.guide.has_rent_table, going(window, "Look up a rent", routes.RENTS))
        keeping = [
            _backup(s),
            Choice("Export as calls", Save("calls.txt", lambda: export(s.ledger).encode())),
        ]
        games = going(window, "Games", routes.GAMES, "new, saved, backups")
        here = [
            *when(device.may_do_everything(window.table.phones_may), games),
            *when(device.is_bank and window.host.share, going(window, "Other devices", routes.SHARE)),
            *when(not device.is_bank, going(window, "Change seat", routes.SEAT)),
            Choice("Voice", VoiceSettings(window.voice), "calling out"),
            toggle("Sounds", has_sounds, Run(window.turn_sounds), "on" if has_sounds else "off"),
            Choice("Light or dark", Run(window.turn_lights)),
        ]
        sections = {"This game": game_menu(s), "Look": looking, "Keep": keeping, "This device": here}
        return Sheet("More", [Section(title, [Grid(choices)]) for title, choices in sections.items()])


def notices(s: Scene, window: Window, is_trading: bool) -> list[Choice]:
    """What wants attention, most pressing first."""
    found = []
    if trouble := window.table.trouble:
        found.append(Choice("The saved game was damaged", DamagedGame(trouble), tone=Tone.GRAVE))
    if s.book.is_over:
        winners = s.guide.game.winners(s.book)
        wins = f"{s.names(winners)} wins" if len(winners) == 1 else f"{len(winners)} share the win"
        found += [
            Choice(f"Game over: {wins}", Standings(), "see the standings", Tone.MAIN),
            going(window, "Audit the bank", routes.AUDIT),
        ]
    is_unplayed = not any(is_move(entry.call) for entry in s.ledger.timeline.newest_first())
    found += [*clock.notices(s), *s.guide.notices(s)]
    found += when(
        is_unplayed and not (s.book.deeds or s.book.is_over),
        Choice("Set up the table", Teaching(), "and teach it in a minute"),
    )
    if window.device.may_do_everything(window.table.phones_may) and tills_due(s.ledger):
        found.append(going(window, "Count the till", routes.TILL, "before the first move"))
    if s.trade and not is_trading:
        found.append(Choice("A trade is waiting", trade.begin(s), "go on with it", Tone.CHOSEN))
    if not window.host.keeps_games:
        found.append(_backup(s, "Save a backup at each break", "this browser may not keep the game"))
    return found


@dataclass(frozen=True)
class DamagedGame(Flow):
    trouble: str

    def view(self, s: Scene) -> View:
        return Card("A damaged game", [Lines([self.trouble])])
