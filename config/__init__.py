"""Settings, routing and the `gamehall` command: what wires the apps into one server."""
