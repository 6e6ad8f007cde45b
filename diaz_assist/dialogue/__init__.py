"""Who answers the rules' questions: the player, or a situation file."""
