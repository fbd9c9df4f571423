"""Nightbook on Discord: commands, cards, services and storage around the `rules` package."""
