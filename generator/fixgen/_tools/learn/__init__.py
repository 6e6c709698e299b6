"""Learning an overlay: the changes to a dictionary under which some traffic is valid."""
