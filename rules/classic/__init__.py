"""Vampire: The Masquerade, in its 20th Anniversary and Revised editions."""
