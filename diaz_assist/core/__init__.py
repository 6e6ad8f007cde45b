"""The rules, with no terminal, file or clock."""
