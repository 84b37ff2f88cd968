"""The search that `strong` and `master` use, for any game."""
