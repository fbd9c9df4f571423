"""The dramatic systems: what a character attempts, and what comes of it in the world."""
