"""Reading and writing character sheets as files and pasted text."""
