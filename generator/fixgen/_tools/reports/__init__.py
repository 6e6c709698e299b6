"""Answers that take many messages: what happened to an order, and how a day went."""
