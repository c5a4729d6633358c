"""Rules that find what cannot be translated, one to a module. `registry` says how a rule is written."""
