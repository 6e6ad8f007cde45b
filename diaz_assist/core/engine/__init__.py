"""Runs the clauses in order: whole steps, and what follows from each event."""
