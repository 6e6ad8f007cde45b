"""The flags of `diaz cards`. Each command imports its work when it runs."""

import typer

app = typer.Typer(help="List, search and edit the cards that you have taught.", epilog="Example: diaz cards")
