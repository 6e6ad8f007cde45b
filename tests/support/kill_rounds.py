"""Kills the real process at random moments. For a long run: python -m tests.support.kill_rounds 200"""

import random
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

from diaz_assist.core.model.events import Noted
from diaz_assist.game import game_file

NOTES = 400


def kill_round(folder, seed):
    """Returns how many notes were acknowledged on the screen, and how many the file holds."""
    path = folder / f"{seed}.toml"
    command = [sys.executable, "-m", "diaz_assist", "play", str(path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdin.write(b"".join(b"note note-%d\n" % nth for nth in range(NOTES)))
        child.stdin.flush()
        while b"Your turn." not in (line := child.stdout.readline()):
            assert line, "the game never started"
        output = []
        reader = threading.Thread(target=lambda: output.append(child.stdout.read()))
        reader.start()
        time.sleep(random.Random(seed).uniform(0, 0.3))
        child.kill()
        reader.join()
        with suppress(BrokenPipeError):
            child.stdin.close()
    file, game = game_file.open_game(path)  # also fails if the lock outlived the process
    file.close()
    notes = [event.text for step in game.steps for event in step.events if isinstance(event, Noted)]
    assert notes == [f"note-{nth}" for nth in range(len(notes))]
    return output[0].count(b"Note: note-"), len(notes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        rounds = [kill_round(Path(scratch), seed) for seed in range(int(sys.argv[1]))]
    lost = sum(saved < acknowledged for acknowledged, saved in rounds)
    busy = sum(saved < NOTES for _, saved in rounds)
    print(f"{len(rounds)} kills, {busy} while answering: every file opened, {lost} lost an acknowledged answer")
    sys.exit(bool(lost))
