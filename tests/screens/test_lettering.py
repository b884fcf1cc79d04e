import pytest

from screens.lettering import fitting, lines_of, shortened, width_of

TABLES = [
    ["Michael B", "Michaela B", "Michael C"],
    ["Alexandra Smith", "Alexandro Smith", "Alex"],
    ["Player 1", "Player 11", "Player 12"],
    ["Christopher", "Christophe", "Christine", "Christina"],
    ["山田太郎さん", "山田太一さん"],
]


def test_a_name_that_fits_is_whole():
    assert [shortened(name, TABLES[0], 11, 60) for name in TABLES[0]] == TABLES[0]


@pytest.mark.parametrize("names", TABLES)
@pytest.mark.parametrize("width", [44, 50, 60, 80])
def test_names_that_are_cut_still_differ_and_fit(names, width):
    shown = [shortened(name, names, 11, width) for name in names]
    assert len(set(shown)) == len(names), shown
    assert all(width_of(name, 11) <= width for name in shown), shown


def test_words_shrink_only_as_far_as_they_must():
    assert fitting("GO", 14, 40) == 14
    size = fitting("Other amount", 14, 44, lines=2)
    assert 10 < size < 14 and lines_of("Other amount", size, 44) == 2 and width_of("amount", size) <= 44
