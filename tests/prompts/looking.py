"""Reading a prompt as a person does."""


def choices_of(prompt):
    yield from (choice for row in prompt.choices for choice in row)
    yield from [prompt.enter] if prompt.enter else []
    for section in prompt.sections:
        yield from section.choices
        yield from (choice for row in section.rows for choice in row.choices)


def fields_of(prompt):
    return [*prompt.fields, *(section.field for section in prompt.sections if section.field)]


def words_of(prompt):
    words = [prompt.title, prompt.figure, *prompt.lines, *(field.label for field in fields_of(prompt))]
    for section in prompt.sections:
        words += [section.title, *section.lines, *(f"{row.text} | {row.detail}" for row in section.rows)]
    words += [f"{choice.label} {choice.hint}".strip() for choice in choices_of(prompt)]
    return [line for line in words if line]
