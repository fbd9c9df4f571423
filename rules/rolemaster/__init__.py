"""Vampire 5th edition, converted to the open-ended d100 of Rolemaster Unified."""
