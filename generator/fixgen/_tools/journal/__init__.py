"""The engine's journal, read and changed without the engine."""
