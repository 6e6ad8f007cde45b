"""Lines about the table: your hits, your new cards, their figures and your Prestige."""
