"""Rules of engagement: reading their conditions, binding their names, and stating them."""
