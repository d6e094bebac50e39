"""The four documented socket protocols. Each translates between its own messages and a room's."""
