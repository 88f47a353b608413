"""Learning to rewrite: the games, their Gymnasium environments, policies and 3SIL."""
