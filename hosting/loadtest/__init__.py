"""`loadtest`: clients that play whole games on a running server, through its published protocols."""
