"""A FIX dictionary compiler. Its public surface is the `fixgen` command and `fixgen.admin`."""
