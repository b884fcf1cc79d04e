"""The command line. Only the app and `voice` import Flet, so the other commands start quickly."""

import asyncio
import io
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from companion import limits
from companion.advice import rent_tables
from companion.board.squares import Kind
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.replay import edition_named, read_file, replay_file
from companion.replay_json import as_json
from companion.text.files import check_is_plain, decode
from companion.text.phrases import excerpt, listed

if TYPE_CHECKING:
    from companion.storage.store import GameStore

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

DataDir = Annotated[Path | None, typer.Option(help="Where games are saved.", show_default="your data folder")]
GameFile = Annotated[Path, typer.Argument(help="Calls or a backup.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.callback(invoke_without_command=True)
def run(
    context: typer.Context,
    share: Annotated[
        bool, typer.Option("--share", help="Open the app to a tablet and phones on the Wi-Fi.")
    ] = False,
    https: Annotated[
        bool, typer.Option("--https", help="With --share: use HTTPS, so that those devices can use voice.")
    ] = False,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="The port to listen on.")] = None,
    data_dir: DataDir = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """The bank and rule-keeper beside your Monopoly boards. With no command, it starts the app."""
    context.obj = data_dir
    if context.invoked_subcommand is None:
        if https and not share:
            raise Refusal("--https is for other devices: add --share. On this computer, voice needs neither.")
        with _locked(_folder(data_dir)) as folder:
            from screens.server import serve

            serve(folder, port=port, share=share, https=https, open_browser=not no_browser)


@app.command()
def rent(
    name: Annotated[list[str], typer.Argument(metavar="DEED")],
    hotels: int = 0,
    houses: int = 0,
    edition: Annotated[str, typer.Option(help="An edition, such as london, or a box's .csv file.")] = "",
) -> None:
    """Print a rent, and the sum behind it."""
    deed, notation = rent_tables.find_deed(" ".join(name), edition_named(edition, _tell) if edition else None)
    if deed.kind is not Kind.STREET and not (hotels or houses):
        rents = rent_tables.rents_by_holding(deed, notation)
        print(deed.title, *(f"  {held}: {charge}" for held, charge in rents), sep="\n")
        return
    quote = rent_tables.rent_at(deed, hotels, houses, notation)
    print(f"{notation.show(quote.amount, deed.unit)}\n{deed.title}, {quote.working}")


@app.command()
def replay(file: Path, is_json: AsJson = False) -> None:
    """Play a file of calls. No saved game is touched."""
    played, notices = replay_file(file)
    result, book = as_json(played, notices), played.ledger.book
    for notice in result["notices"]:
        _tell(notice)
    if is_json:
        print(json.dumps(result))
    else:
        for call in result["calls"]:
            refused = "" if call["ok"] else f"Line {call['line']} is refused: "
            print(f"{call['entry'] or '':>5}  {refused}{call['says']}")
        print()
        for name, player in result["players"].items():
            cash = f"has {book.show_all(player['balance'])} and " if player["balance"] else ""
            print(name, "is out" if player["out"] else f"{cash}is worth {book.show_all(player['worth'])}")
        print(
            "The audit is clean."
            if result["audit"]["ok"]
            else "The audit finds something: see `companion audit`."
        )
    raise typer.Exit(0 if all(call["ok"] for call in result["calls"]) else 1)


@app.command("import")
def import_(
    context: typer.Context,
    file: Path,
    skip_refused: Annotated[
        bool, typer.Option("--skip-refused", help="Leave out calls that are refused.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Save a file of calls, or a backup, as the game that opens next."""
    from companion.seats import Device
    from companion.storage.importing import RefusedLines, read_game
    from companion.table import Table

    try:
        ledger, skipped = read_game(read_file(file, limits.BACKUP), file.parent, skip_refused, _tell)
    except RefusedLines as refusal:
        print(refusal, "To leave them out, add --skip-refused.", sep="\n", file=sys.stderr)
        raise typer.Exit(1) from None
    with _locked(_folder(data_dir or context.obj)) as folder:
        asyncio.run(Table(_store(folder)).start(ledger, Device("import")))
    for line in skipped:
        print(f"Skipped. {line}", file=sys.stderr)
    print(f"Saved {len(ledger.entries):,} entries as the game that opens next.")


@app.command()
def export(
    context: typer.Context,
    backup: Annotated[bool, typer.Option("--backup", help="Print a backup in place of calls.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it here, and print nothing.")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Print the newest saved game."""
    from companion.export import export
    from companion.storage.backup import write_backup

    ledger = _saved_game(data_dir or context.obj)
    data = write_backup(ledger) if backup else export(ledger).encode()
    if output:
        _write(output, data)
    else:
        sys.stdout.buffer.write(data)


@app.command()
def audit(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(help="Calls or a backup.", show_default="the newest saved game")
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="OUT", help="Write the report here.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="OUT", help="Write the ledger here, as CSV.")] = None,
    xlsx: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write the ledger here, for Excel.")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Audit a game. Exits 1 on a fault or a difference."""
    from companion.audit import audit
    from companion.story.report import report
    from companion.story.spreadsheet import spreadsheet, workbook

    ledger = _game_in(file) if file else _saved_game(data_dir or context.obj)
    result = audit(ledger)
    print(result.as_text())
    if html:
        _write(html, report(ledger, result).encode(), unless=file)
    if csv:
        _write(csv, spreadsheet(ledger), unless=file)
    if xlsx:
        _write(xlsx, workbook(ledger), unless=file)
    raise typer.Exit(0 if result.ok else 1)


@app.command()
def hear(game: GameFile, is_json: AsJson = False) -> None:
    """Guess what each line of standard input means in a game. Nothing is entered."""
    from companion.games import GAMES, language
    from companion.hearing import hear, written

    ledger = _game_in(game)
    rules, book = GAMES[ledger.opening.game], ledger.book
    answers = (hear.hear(rules, ledger, phrase) for phrase in _lines_typed())
    if is_json:
        print(json.dumps([written.as_json(heard, language(rules), book) for heard in answers]))
        return
    for heard in answers:
        names = [written.name_of(guess, language(rules), book) for guess in heard.guesses]
        meant = names[0] if heard.is_sure else f"perhaps {listed(names, 'or')}" if names else "nothing"
        print(f"{excerpt(heard.said)}: {meant}", flush=True)


@app.command()
def odds(
    game: Annotated[str, typer.Option(help="quadopoly, classic or double-board.")] = "quadopoly",
    stay: Annotated[
        bool, typer.Option("--stay", help="Prisoners wait for doubles, and do not pay at once.")
    ] = False,
    is_json: AsJson = False,
) -> None:
    """Print the share of rolls that end on each deed."""
    from companion.advice.printed import odds_as_text, odds_of_deeds, with_odds
    from companion.games import game_called

    rules = with_odds(game_called(game))
    print(
        json.dumps({"odds": odds_of_deeds(rules, stay)}) if is_json else "\n".join(odds_as_text(rules, stay))
    )


@app.command()
def advise(
    game: GameFile,
    budget: Annotated[
        list[str] | None, typer.Option(metavar="NAME=AMOUNT", help="Say where this player should build.")
    ] = None,
    is_json: AsJson = False,
) -> None:
    """Print each player's chance to win and expected rent. Nothing is entered."""
    from companion.advice.printed import Advice, with_odds
    from companion.games import GAMES

    ledger = _game_in(game)
    advice = Advice.on(with_odds(GAMES[ledger.opening.game]), ledger, budget or [])
    print(json.dumps(advice.as_json()) if is_json else "\n".join(advice.as_text()))


@app.command()
def voice() -> None:
    """Fetch the speech engine, with which the app hears squares called out."""
    from screens.server import speech_engine
    from screens.server.fetching import fetch

    fetch(_tell)
    print(f"The speech engine is in {speech_engine.folder()}")


def _tell(message: object) -> None:
    print(message, file=sys.stderr)


def _game_in(file: Path) -> Ledger:
    from companion.storage.importing import read_game

    ledger, skipped = read_game(read_file(file, limits.BACKUP), file.parent, skip_refused=True, tell=_tell)
    for line in skipped:
        _tell(f"Refused, and left out. {line}")
    return ledger


def _lines_typed() -> Iterable[str]:
    """At a terminal, each as it is entered. What is piped in is read as any file is."""
    if not sys.stdin:
        return []
    if sys.stdin.isatty():
        return (line.rstrip("\n") for line in sys.stdin)
    data = sys.stdin.buffer.read(limits.PHRASES + 1)
    if len(data) > limits.PHRASES:
        raise Refusal(f"The phrases come to more than {limits.PHRASES // 2**20} MB, which is the most.")
    check_is_plain(data)
    return [line.rstrip("\n") for line in io.StringIO(decode(data, _tell), newline=None)]


def _write(path: Path, data: bytes, unless: Path | None = None) -> None:
    try:
        if unless and path.exists() and path.samefile(unless):
            raise Refusal(f"{path} is the game itself. Name another file to write.")
        is_kept = path.is_file() and not path.is_symlink()
        if is_kept and os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
            _replace(path, data)
        else:
            path.write_bytes(data)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None


def _replace(path: Path, data: bytes) -> None:
    """A full disk must not cost the backup that was there."""
    draft = path.with_name(f".companion-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _folder(chosen: Path | None) -> Path:
    from platformdirs import user_data_path

    return chosen.expanduser() if chosen else user_data_path("companion", appauthor=False)


def _store(folder: Path) -> "GameStore":
    from companion.storage.store import GameStore

    return GameStore(folder)


def _saved_game(chosen: Path | None) -> Ledger:
    store = _store(_folder(chosen))
    if not (game_id := store.current):
        raise Refusal(
            next((summary.remark for summary in store.summaries()), f"No game is saved in {store.folder}.")
        )
    ledger, is_whole = store.read(game_id)
    if not is_whole:
        print("The saved game is damaged.", *ledger.damage, file=sys.stderr)
    return ledger


@contextmanager
def _locked(folder: Path) -> Iterator[Path]:
    from filelock import FileLock, Timeout

    lock = FileLock(folder / "lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Refusal(
            f"Another Companion is already running on {folder}. Use that one, stop it,"
            " or choose another --data-dir."
        ) from None
    except OSError as error:
        raise Refusal(
            f"Games cannot be saved in {folder}: {error.strerror}. Choose another --data-dir."
        ) from None
    try:
        yield folder
    finally:
        lock.release()


def _run() -> None:
    try:
        app(prog_name="companion")
    except SystemExit as leaving:
        # Typer turns a closed pipe into exit 1, which here means that a call was refused.
        if isinstance(leaving.__context__, BrokenPipeError):
            raise leaving.__context__ from None
        sys.stdout.flush()
        raise


def main() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A name that the console cannot draw must not stop the command.
            stream.reconfigure(errors="replace")
    try:
        _run()
    except Refusal as refusal:
        _give_up(str(refusal))
    except BrokenPipeError:
        # As after `| head`: the reader has all that it wanted.
        _give_up("")
    except OSError as error:
        what = f"use {error.filename}" if error.filename else "write the output"
        _give_up(f"Cannot {what}: {error.strerror or error}.")


def _give_up(reason: str) -> NoReturn:
    for stream, last in ((sys.stdout, ""), (sys.stderr, reason and f"{reason}\n")):
        try:
            stream.write(last)
            stream.flush()
        except OSError:
            # Or Python would try again as it exits, and complain.
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(2)


if __name__ == "__main__":
    main()
