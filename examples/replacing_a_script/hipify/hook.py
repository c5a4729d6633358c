"""A hook, for what no rule can say: this one needs the file's name."""

from titles import title_of


def after(text: str, path: str) -> str:
    return text.replace("@TITLE@", title_of(path))
