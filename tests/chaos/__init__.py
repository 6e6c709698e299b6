"""Real engines under seeded faults, judged by one ledger. CONTRIBUTING.md says how to run it."""
