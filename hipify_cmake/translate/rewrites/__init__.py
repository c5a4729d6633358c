"""Edits that a table row cannot express, one module for each form. Handlers are imported on first use.

`ON_NAME` handlers are called as `handler(source, start, end)` for that identifier in code, and return
True when the tables should leave it alone. `ON_TEXT` handlers are called as `handler(source)`, once for
a file that holds any of their needles.
"""

from __future__ import annotations

ON_NAME: dict[bytes, str] = {}

ON_TEXT: tuple[tuple[tuple[bytes, ...], str], ...] = ()
