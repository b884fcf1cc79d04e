"""Whether the table wants advice. It changes nothing in the book."""

from companion.rules.option import ON, Switch
from companion.rules.part import Part

ADVICE = Switch("advice", "Odds and advice", ON)


class Advised(Part):
    options = (ADVICE,)
