"""Whole games, played by the benchmark's simulated player."""
