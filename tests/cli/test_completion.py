"""Installing Tab completion."""

import shutil
import subprocess
from types import SimpleNamespace

import pytest

from tests.support.program import posix_only


@pytest.fixture
def use_shell(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return lambda name: monkeypatch.setattr("shellingham.detect_shell", lambda: (name, name))


@pytest.mark.parametrize("shell", ["powershell", "pwsh"])
@pytest.mark.parametrize(("exit_status", "says"), [(0, "is installed"), (3, "nothing was changed"), (1, "could not")])
def test_powershells_execution_policy_is_never_set(diaz, use_shell, monkeypatch, shell, exit_status, says):
    use_shell(shell)
    ran = []
    monkeypatch.setattr(
        subprocess, "run", lambda words, **_: ran.append(words) or SimpleNamespace(returncode=exit_status)
    )
    run = diaz("--install-completion")
    (words,) = ran
    assert (words[0], run.status, says in run.out + run.err) == (shell, min(exit_status, 1), True)
    assert "ExecutionPolicy" not in " ".join(words).replace("Get-ExecutionPolicy", "")


@posix_only
@pytest.mark.skipif(not shutil.which("pwsh"), reason="needs PowerShell")
def test_powershell_keeps_its_profile_and_gains_the_script_once(diaz, use_shell, tmp_path):
    use_shell("pwsh")
    (profile := tmp_path / ".config/powershell/Microsoft.PowerShell_profile.ps1").parent.mkdir(parents=True)
    profile.write_text("# mine")
    assert [diaz("--install-completion").status for _ in range(2)] == [0, 0]
    assert profile.read_text().startswith("# mine\n")
    assert profile.read_text().count("Register-ArgumentCompleter -Native -CommandName diaz") == 1


@posix_only
def test_bash_gets_the_script_that_is_shown(diaz, use_shell, tmp_path):
    use_shell("bash")
    assert diaz("--install-completion").status == 0
    assert (tmp_path / ".bash_completions/diaz.sh").read_text() + "\n" == diaz("--show-completion").out
    assert "_DIAZ_COMPLETE=complete_bash" in diaz("--show-completion").out


@pytest.mark.parametrize("flag", ["--install-completion", "--show-completion"])
def test_another_shell_is_refused(diaz, use_shell, flag):
    use_shell("cmd")
    assert diaz(flag)[:] == (1, "", "diaz: Completion works only in bash, zsh, fish and PowerShell\n")
