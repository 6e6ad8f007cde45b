"""Runs Díaz, the solo opponent of Pax Porfiriana. These modules are internal: use the `diaz` command."""

__version__ = "1.2.0"
