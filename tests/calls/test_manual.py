from companion.calls.forms import FORMS
from tests.command import ROOT


def test_the_manual_has_the_words_of_every_call():
    manual = (ROOT / "docs" / "calls.md").read_text(encoding="utf-8").casefold()
    assert [word for forms in FORMS.values() for word in forms[0].keywords if word not in manual] == []
