"""What classic Dou Dizhu and its endgame edition share: combinations, plays, and splitting a hand."""
