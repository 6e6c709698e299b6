"""The operator's tools, which work on traffic, journals and a running engine."""
