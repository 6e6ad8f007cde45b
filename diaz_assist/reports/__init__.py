"""A game or a record of games, told afterwards: the log, Markdown, BoardGameGeek, BG Stats and the scoreboard."""
