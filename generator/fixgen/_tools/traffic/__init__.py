"""Finding, checking and showing FIX messages, for `fixgen print`."""
