"""The three older socket protocols, each of which only respells what the native socket says."""
