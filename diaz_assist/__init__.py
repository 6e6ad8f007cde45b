"""Runs Díaz, the solo opponent of Pax Porfiriana. These modules are internal: use the `diaz` command."""

__version__ = "2.0.0"
