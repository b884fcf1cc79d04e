"""Reading a prompt as a person does."""


def words_of(prompt):
    words = [
        prompt.title,
        prompt.figure,
        *prompt.lines,
        prompt.status,
        *(field.label for field in prompt.all_fields),
    ]
    for section in prompt.sections:
        words += [
            section.title,
            section.status,
            *section.lines,
            *(f"{row.text} | {row.detail}" for row in section.rows),
        ]
    words += [f"{choice.label} {choice.hint}".strip() for choice in prompt.all_choices]
    return [line for line in words if line]
