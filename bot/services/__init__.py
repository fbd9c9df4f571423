"""Use cases. Each is one transaction: load, check who may, call the rules, store, journal."""
