"""Every file that the player gives or gets."""
