"""The numbers and texts of the solo rules, as TOML."""
