"""Reading a view as a person does."""

from dataclasses import fields, is_dataclass
from types import SimpleNamespace

from screens.flows.flow import Block
from screens.flows.table_map import TablePicture
from screens.flows.views import (
    Choices,
    Figure,
    Lines,
    PadSheet,
    Portrait,
    Remark,
    Section,
    Sheet,
    Status,
    enter_in,
    fields_in,
)


def _parts(blocks):
    def of(kind):
        return [block for block in blocks if isinstance(block, kind)]

    return {
        "figure": "".join(block.text for block in of(Figure)),
        "lines": [line for block in of(Lines) for line in block.lines]
        + [block.detail for block in of(Portrait) if block.detail],
        "status": "".join(block.text for block in of(Status)),
        "choices": [block.choices for block in of(Choices) if block.choices],
    }


def _opened(blocks):
    """With those that stand beside a map."""
    return [each for block in blocks for each in (block, *getattr(block, "beside", ()))]


def _texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        yield from (text for each in value for text in _texts(each))
    elif is_dataclass(value) and isinstance(value, Block) and not isinstance(value, TablePicture):
        yield from _texts([*vars(value).values()])


def _section(section):
    parts = _parts(section.blocks)
    parts["choices"] = [choice for row in parts["choices"] for choice in row]
    return SimpleNamespace(title=section.title, rows=section.rows, **parts)


def reading(view):
    """What a view says and offers, gathered by kind from its blocks."""
    return view and SimpleNamespace(
        title=view.title,
        **_parts(_opened(view.blocks)),
        pictures=[block for block in view.blocks if type(block).__module__ != Lines.__module__],
        remarks=[block.text for block in view.find(Remark)],
        **vars(view.taps),
        sections=[_section(block) for block in _opened(view.blocks) if isinstance(block, Section)],
        enter=enter_in(view),
        all_choices=view.all_choices,
        all_fields=fields_in(view),
        pad=isinstance(view, PadSheet),
        covers_the_wall=isinstance(view, Sheet),
    )


def words_of(prompt):
    words = [prompt.title, prompt.figure, *prompt.lines, prompt.status, *prompt.remarks]
    words += _texts(prompt.pictures)
    words += [field.label for field in prompt.all_fields]
    for section in prompt.sections:
        words += [section.title, section.status, *section.lines]
        words += [f"{row.text} | {row.detail}" for row in section.rows]
    words += [f"{choice.label} {choice.hint}".strip() for choice in prompt.all_choices]
    return [line for line in words if line]


def traits(flow):
    """The functions in a flow's subject, and the names of the state that it has been given."""
    functions = tuple(each.__code__ for each in flow.subject if hasattr(each, "__code__"))
    state = (each for each in fields(flow) if each.kw_only and each.compare)
    return functions, frozenset(each.name for each in state if getattr(flow, each.name) != each.default)
