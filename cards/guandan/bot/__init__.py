"""The Guandan bot. `plan` splits a hand, `tactics` plays a split, and the easy level is `planner`.

The strong level is the shared search over `lookahead`, whose playouts follow the same tactics.
"""
