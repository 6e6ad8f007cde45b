"""Lines that answer several questions at once. Both paces take them."""
