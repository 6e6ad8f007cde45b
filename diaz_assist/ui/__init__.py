"""Prompts and screens."""
