"""Which files in the data folder may be saves."""

import pytest

from diaz_assist.files.data_folder import may_be_a_save


@pytest.mark.parametrize("name", ["game.toml", "game (conflicted copy).toml", "game.toml.conflict", "deck 2.toml"])
def test_a_game_or_a_sync_clients_copy_may_be_a_save(name):
    assert may_be_a_save(name)


@pytest.mark.parametrize(
    "name", ["game.toml~", "game.bak", "game.toml.bak 2", "game.toml.kept-1", ".game.toml.tmp", "deck.toml"]
)
def test_a_backup_a_hidden_file_or_the_deck_is_no_save(name):
    assert not may_be_a_save(name)
