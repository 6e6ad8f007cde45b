"""Drawing and keys: the live screen, plain mode and the keypad."""
