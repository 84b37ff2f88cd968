"""What teaches the games: hints, reviews, lessons and puzzles."""
