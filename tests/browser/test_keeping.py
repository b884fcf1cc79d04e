"""Backups, names from anywhere, and a disk that fails."""

from tests.browser.taps import Player, game_file, saved

NAMES = ["Zoë", "李雷", "مريم", "🎩 <b>"]


def test_a_backup_carries_a_game_and_its_names_to_another_server(serve, device, tmp_path):
    here, there = serve(), serve()
    tablet = Player(device, here.url).set_up(NAMES).start()
    tablet.press("square:Boardwalk A", "player:李雷", "square:Boardwalk A", "player:🎩 <b>")
    tablet.told("🎩 <b> pays 李雷 $50").press("More")
    backup = tablet.download("Save a backup", tmp_path)
    damaged = tmp_path / "damaged.json"
    damaged.write_bytes(backup.read_bytes()[:-40])

    tablet.open(there.url).choose_file("Open a backup", damaged).sees("damaged")
    tablet.sees_no("Saved games")
    tablet.choose_file("Open a backup", backup).sees(*NAMES).sees("李雷", within="square:Boardwalk A")
    assert saved(there).entries == saved(here).entries


def test_a_failed_save_is_told_and_the_book_does_not_move(serve, device, tmp_path):
    server = serve(game_file(tmp_path, "game classic\nplayers Ann, Bob\nAnn buys Boardwalk"))
    tablet = Player(device, server.url).press("GO: Ann").holds(Ann="$1,300")
    # As when the drive is pulled out.
    games, away = server.folder / "games", server.folder / "away"
    games.rename(away)
    tablet.press("square:Boardwalk", "player:Bob").sees("could not be saved")
    tablet.holds(Bob="$1,500")
    away.rename(games)
    tablet.press("Back", "player:Bob").holds(Bob="$1,450")
    assert len(saved(server).entries) == 3


def test_new_game_keeps_its_house_rules_and_says_what_it_made_of_a_set(serve, device, tmp_path):
    server = serve()
    deeds = tmp_path / "deeds.csv"
    deeds.write_bytes(
        "name;city;city_size;tier;price;lease;colour\nRue Zoë;X;2;1;200;20;red".encode("cp1252")
    )
    tablet = Player(device, server.url).set_up(["Ann", "Bob"])
    tablet.press("Money: Paper", "Triopoly")
    tablet.choose_file("Import a spreadsheet", deeds).sees("1 deed will", "Windows-1252", "“colour”")
    tablet.start()
    assert saved(server).opening.options["money"] == "paper"
