"""The guided pace: one fact a question."""
