"""For those who write a game: `gamehall newgame`, and a page that shows every seat."""
