"""Who is playing: users and guests, their tokens and sessions, and bans."""
