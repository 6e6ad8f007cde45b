"""One module for each clause of the solo rules: its questions, its orders and its procedure."""
