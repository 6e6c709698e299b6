"""The syntax of FIX messages and times, which the journal and the printer both read."""
