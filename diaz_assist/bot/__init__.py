"""Díaz himself: procedures that yield questions and record events. No terminal, file or clock."""
