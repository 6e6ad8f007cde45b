"""What every file of ours needs: safe writing, locks, TOML and the data folder. Also the house rules' file."""
