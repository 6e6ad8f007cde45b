"""The simulated player and the benchmark. Not part of the installed package."""
