"""Who sits with whom, and who leads the evening. Pure functions: no database, clock or network."""
