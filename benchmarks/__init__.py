"""The speed targets. Run `python -m benchmarks`; docs/speed.md has the method."""
