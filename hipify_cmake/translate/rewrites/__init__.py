"""Edits that a table row cannot express, one rule to a module. `registry` says how a rule is written."""
