"""Runs Díaz, the solo opponent of Pax Porfiriana. These modules are internal: use the `diaz` command."""

__version__ = "3.0.0"
