"""Takeovers through a real PostgreSQL."""
