"""Play as it scrolls by in plain mode."""


def test_only_the_winning_figure_is_said_to_be_needed(diaz):
    text = diaz(script=["Your turn > regime anarchy", "Your turn > done", "Top card > partner, 1 loyalty, only"]).text
    assert "need 5 Revolution" in text
    assert "need 6" not in text


def test_the_full_log_names_a_ruling(diaz):
    diaz(script=["Your turn > done", "Top card > topple"])
    assert "[topple-card; our ruling]" in diaz("log", "--full").text
