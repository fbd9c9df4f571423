"""The real bot in a simulated Discord, served to a browser on this computer."""
