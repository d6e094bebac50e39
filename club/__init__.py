"""Running a hall for a community: who gets in, moderation, and notices from its owner."""
