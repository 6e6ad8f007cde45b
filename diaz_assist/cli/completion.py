"""Tab completion, where Typer's own falls short."""

import os
import subprocess
from typing import Any

from typer import _completion_classes, _completion_shared
from typer._click.shell_completion import CompletionItem, ShellComplete, add_completion_class, get_completion_class

from diaz_assist.errors import Failure
from diaz_assist.shell import POWERSHELLS, shell_name

PROGRAM, VARIABLE = "diaz", "_DIAZ_COMPLETE"
PROFILE_FORBIDDEN = 3
# PowerShell does the writing, since only it knows its profile's place and encoding.
ADD_TO_PROFILE = "; ".join(
    [
        "$ErrorActionPreference = 'Stop'",
        f"if ([string](Get-ExecutionPolicy) -in 'Restricted', 'AllSigned') {{ exit {PROFILE_FORBIDDEN} }}",
        "if (-not (Test-Path -LiteralPath $PROFILE)) { New-Item -ItemType File -Force -Path $PROFILE | Out-Null }",
        f"$isThere = Select-String -LiteralPath $PROFILE -SimpleMatch -Quiet -Pattern {VARIABLE}",
        "if (-not $isThere) { Add-Content -LiteralPath $PROFILE -Value '', $env:DIAZ_COMPLETION_SCRIPT }",
    ]
)


def script() -> str:
    return _completion_shared.get_completion_script(prog_name=PROGRAM, complete_var=VARIABLE, shell=_known_shell())


def install() -> str:
    """Returns where it went. Typer's installer for PowerShell would set the execution policy to Unrestricted."""
    if (shell := _known_shell()) not in POWERSHELLS:
        return str(_completion_shared.install(shell, PROGRAM, VARIABLE)[1])
    environment = os.environ | {"DIAZ_COMPLETION_SCRIPT": script()}
    status = subprocess.run([shell, "-NoProfile", "-Command", ADD_TO_PROFILE], env=environment).returncode
    if status == PROFILE_FORBIDDEN:
        raise Failure(
            "Your execution policy lets PowerShell run no profile, so nothing was changed. "
            "For completion in this window: diaz --show-completion | Out-String | Invoke-Expression"
        )
    if status:
        raise Failure("PowerShell could not add completion to your profile")
    return "your PowerShell profile"


def _known_shell() -> str:
    if (shell := shell_name()) not in list(_completion_shared.Shells):
        raise Failure("Completion works only in bash, zsh, fish and PowerShell")
    return shell


class _AfterEquals(ShellComplete):
    """Completes `--pace=q`, which bash passes as three words and the other shells as one."""

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        words = [word for word in args if word != "="]
        option, equals, value = incomplete.partition("=")
        if not (equals and option.startswith("--")):
            return super().get_completions(words, incomplete)
        found = super().get_completions([*words, option], value)
        return [CompletionItem(f"{option}={each.value}", help=each.help) for each in found]


def prepare() -> None:
    """Teach Typer to answer a shell that asks for completions."""
    _completion_classes.completion_init()
    for shell in _completion_shared.Shells:
        typers: Any = get_completion_class(shell)
        add_completion_class(type(typers.__name__, (_AfterEquals, typers), {}), shell)
