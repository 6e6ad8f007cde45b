"""Keys and drawing."""
