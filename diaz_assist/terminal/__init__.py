"""Drawing, keys and clicks: the live screen and plain mode."""
