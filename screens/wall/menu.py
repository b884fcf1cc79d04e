"""The prompts that lead out of the game: other pages, files, and warnings about the device."""

from companion.audit.opening import tills_due
from companion.export import export
from companion.lists import when
from companion.storage.backup import write_backup
from screens import routes
from screens.flows import trade
from screens.flows.guide import names
from screens.flows.prompt import Choice, Do, Prompt, Run, Save, Scene, Section, Tone, ask
from screens.flows.standings import standings
from screens.flows.upkeep import upkeep
from screens.window import Window


def going(window: Window, label: str, route: str, hint: str = "") -> Choice:
    return Choice(label, Run(lambda: window.go(route)), hint)


def _backup(s: Scene, label: str = "Save a backup", hint: str = "") -> Choice:
    return Choice(label, Save("backup.json", lambda: write_backup(s.ledger)), hint)


def more(s: Scene, window: Window) -> Prompt:
    device = window.device
    looking = [
        going(window, "Audit", routes.AUDIT),
        Choice("Standings", ask(standings)),
        going(window, "Rules", routes.RULES),
        *when(s.guide.has_rent_table, going(window, "Look up a rent", routes.RENTS)),
    ]
    keeping = [_backup(s), Choice("Export as calls", Save("calls.txt", lambda: export(s.ledger).encode()))]
    here = [
        *when(
            device.may_do_everything(window.table.phones_may),
            going(window, "Games", routes.GAMES, "new, saved, backups"),
        ),
        *when(device.is_bank and window.host.share, going(window, "Other devices", routes.SHARE)),
        *when(not device.is_bank, going(window, "Change seat", routes.SEAT)),
        Choice("Light or dark", Run(window.turn_lights)),
    ]
    sections = {"This game": upkeep(s), "Look": looking, "Keep": keeping, "This device": here}
    return Prompt("More", sections=[Section(title, choices=choices) for title, choices in sections.items()])


def notices(s: Scene, window: Window, is_trading: bool) -> list[Choice]:
    """What wants attention, most pressing first."""
    found = []
    if trouble := window.table.trouble:
        found.append(
            Choice("The saved game was damaged", ask(_message, "A damaged game", trouble), tone=Tone.GRAVE)
        )
    if s.book.is_over:
        winners = names(s, s.guide.game.winners(s.book))
        found += [
            Choice(f"Game over: {winners}", ask(standings), "see the standings", Tone.MAIN),
            going(window, "Audit the bank", routes.AUDIT),
        ]
    found += s.guide.notices(s)
    if window.device.may_do_everything(window.table.phones_may) and tills_due(s.guide.game, s.ledger):
        found.append(going(window, "Count the till", routes.TILL, "before the first move"))
    if s.parked and not is_trading:
        found.append(Choice("A trade is waiting", trade.begin(s).for_bank(), "go on with it", Tone.CHOSEN))
    if not window.host.keeps_games:
        found.append(_backup(s, "Save a backup at each break", "this browser may not keep the game"))
    return found


def _message(s: Scene, title: str, text: str) -> Prompt:
    return Prompt(title, lines=[text])


def duplicate(s: Scene, text: str, again: Choice) -> Prompt:
    return Prompt(
        "Entered already?",
        lines=[text],
        choices=[[Choice("Once is enough", Do.CLOSE, tone=Tone.MAIN), again]],
        lapses=True,
    )
