"""The project as a whole: its docs, its packaging, and its promises to earlier releases."""
