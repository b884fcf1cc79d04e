from tests.playing import double_board


def test_the_double_boards_sheet_holds_its_markers_and_deals(at):
    hand = at(double_board("Ann marks Strand\nAnn lends Bob $10 for $20")).tap("More", "Pack away")
    for text in (hand.text, hand.tap("Save this sheet").window.saved["packed.txt"].decode()):
        assert "Ann's marker lies on Strand" in text and "Bob is to repay Ann $20" in text
