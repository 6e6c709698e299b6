"""Readers and writers of the two dictionary formats."""
