"""The front end for a browser. It has no rule of its own, and its sentences are in rules/text/en/page.toml."""
