"""Safe writing, locks, reading TOML, the data folder, and the file of house rules."""
