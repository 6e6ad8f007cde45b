"""Upkeep of the project. Not part of the installed package."""
