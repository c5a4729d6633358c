"""Generates the manual's reference pages from the source, and draws the README's picture."""
