"""Copying the player's files from a folder that an earlier release used."""

import os

from diaz_assist.files.earlier_folder import bring_along


def test_a_copy_keeps_its_time_since_the_order_of_the_games_depends_on_it(tmp_path):
    old, new, failures = tmp_path / "old", tmp_path / "new", []
    old.mkdir()
    for name, changed_at in ("a.toml", 1_700_000_000), ("b.toml", 1_600_000_000):
        (old / name).write_text(name)
        os.utime(old / name, (1_500_000_000, changed_at))
    bring_along(old, new, failures.append)
    times = {file.name: file.stat().st_mtime for file in new.glob("*.toml")}
    assert (times, failures) == ({"a.toml": 1_700_000_000, "b.toml": 1_600_000_000}, [])
