"""Writes the reference pages. A test fails where one is out of date."""

from manual.pages import generated_pages

for path, text in generated_pages().items():
    path.write_text(text, "utf-8")
