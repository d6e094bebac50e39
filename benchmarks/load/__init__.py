"""What a running server costs, beside its peers: `make bench`. docs/performance.md gives the method."""
