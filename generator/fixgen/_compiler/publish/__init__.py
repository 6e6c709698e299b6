"""Giving a dictionary to others: as a file for their engine, as a page, as a list of changes."""
