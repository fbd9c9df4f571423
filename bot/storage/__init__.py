"""The database: its connections, tables and queries."""
