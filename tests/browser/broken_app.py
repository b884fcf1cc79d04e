"""The `companion` command, with a page that cannot be opened."""

from screens import cli, theme


def fail(page):
    raise RuntimeError("Broken on purpose")


if __name__ == "__main__":
    theme.dress = fail
    cli.main()
