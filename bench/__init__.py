"""The benchmark: run it with `python -m bench`.

The full table is `cards`, `table`, `your_turn`, `printed` and `referee`, none of which imports the product.
The players are `hands`, `seat`, `picker`, `typists`, `careless` and `tapper`, and `games` lets them play.
The figures come from `box`, `effort`, `timing` and `page`.
"""
