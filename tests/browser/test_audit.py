"""The audit, by taps."""

import openpyxl

from tests.browser.harness import PHONE

# Ann has also had a salary, which nobody entered.
PAPER_MONEY = """
game quadopoly
players Ann, <b>Bob
option money paper
count till 5000
Ann buys Boardwalk A
<b>Bob lands Boardwalk A
"""


def at_the_audit(serve, device, tmp_path, calls, *size):
    (game := tmp_path / "game.txt").write_text(calls, encoding="utf-8")
    return device(f"{serve(game).url}#/audit", *size)


def type_notes(screen, *numbers):
    for index, number in enumerate(numbers):
        screen.tap(*["Next note"] * bool(index))
        screen.tap(*(f"Key {digit}" for digit in str(number)))


def test_a_forgotten_salary_is_found_by_a_count_and_mended_with_a_tap(serve, device, tmp_path):
    tablet = at_the_audit(serve, device, tmp_path, PAPER_MONEY)
    tablet.sees("Nothing on the table has been compared").tap("Count the table", "Start counting")
    type_notes(tablet.sees("Ann: Cash", "Part 1"), 5, 3, 1)
    tablet.sees("$2,850").tap("Enter the count")
    tablet.sees("Ann: Deeds").tap("tick:Boardwalk A").sees("1 card ticked").tap("Enter the count")
    type_notes(tablet.sees("<b>Bob: Cash"), 5, 4, 1)
    tablet.sees("$2,950").tap("Enter the count").sees("<b>Bob: Deeds").tap("Skip")
    type_notes(tablet.sees("The till: Cash"), 10, 2)
    tablet.sees("$5,200").tap("Enter the count")
    type_notes(tablet.sees("The box: Houses"), 128)
    tablet.sees("128 houses").tap("Enter the count").sees("The box: Hotels").tap("Skip")

    tablet.sees("The audit finds 2 differences", "Ann: $200 over", "The till: $200 short")
    tablet.sees("Ann's salary was not entered", "Write the difference off")
    tablet.tap("Mend suspect 1").sees("The audit is clean", "Entered: Ann passes GO and collects $200")
    tablet.tap("Take that back").sees("The audit finds 2 differences")
    tablet.tap("Mend suspect 1").sees("The audit is clean")

    report = tablet.download("Save the report", tmp_path)
    titles, *_, last = openpyxl.load_workbook(tablet.download("Save the ledger", tmp_path)).active.values
    assert [last[titles.index(title)] for title in ("To", "Amount", "Kind")] == ["Ann", 200, "Salary"]
    tablet.tap("Story").sees("Worth over time", "Largest rent: $50")

    page = tablet.context.new_page()
    page.goto(report.as_uri())
    assert "The audit is clean" in page.inner_text("body") and "<b>Bob" in page.inner_text("table")
    assert page.locator("svg polyline").count() == 2


def test_fortnite_is_counted_in_hp_on_a_phone(serve, device, tmp_path):
    phone = at_the_audit(serve, device, tmp_path, "game fortnite\nplayers Ann, Bob\nAnn loses 4", PHONE)
    phone.tap("Count the table", "The pile: HP")
    type_notes(phone.sees("Part 5"), 83)
    phone.sees("83 HP").tap("Enter the count").sees("The pile: 1 HP short")
    phone.tap("Write it off").sees("The audit is clean")
    phone.tap("Story").sees("Health over time").sees_no("$")


def test_a_double_tap_counts_one_player(serve, device, tmp_path):
    tablet = at_the_audit(serve, device, tmp_path, "game classic\nplayers Ann, Bob, Cy")
    tablet.tap("Count the table", "Start counting").sees("Ann: Deeds").double_tap("Holds none")
    tablet.sees("Bob: Deeds").tap("All parts", "Findings").sees("1 count compared")


def test_the_till_is_counted_first_and_a_salary_tapped_late_is_paid_once(serve, device, tmp_path):
    (game := tmp_path / "game.txt").write_text("game classic\nplayers Ann, Bob\noption money paper")
    phone = device(serve(game).url, PHONE).tap("Notice: Count the till")
    type_notes(phone.sees("The till: Cash"), 20)
    phone.sees("$10,000").tap("Enter the count").sees("Count: the till holds $10,000").sees_no(
        "Count the till"
    )
    phone.tap("More", "Audit", "Count the table", "Go on counting")
    type_notes(phone.sees("Ann: Cash"), 3, 2)
    phone.sees("$1,700").tap("Enter the count").sees("Ann: Deeds").tap("All parts", "Findings")
    phone.sees("Ann's salary was not entered").tap("Back", "Close", "GO: Ann").sees("Ann passes GO").tap(
        "More", "Audit"
    )
    phone.sees("Entry 3 may have mended this already").tap("Mend suspect 1").sees("The audit is clean")
    phone.sees("It is not paid again").tap("Back", "Close").sees("$1,700", within="player:Ann")
