"""The games themselves: pure functions over frozen values, with no I/O, clock or global dice."""
