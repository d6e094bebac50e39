"""Static files with no build step: versioned addresses, compression and preloading."""
