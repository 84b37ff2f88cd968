"""Writes a command's arguments so that the player can paste them into their shell."""

import re
import shlex
import sys


def command_line(*arguments: str) -> str:
    if sys.platform != "win32":
        return shlex.join(arguments)
    # Windows' cmd.exe takes single quotes for part of the name. PowerShell understands double ones too.
    return " ".join(each if re.fullmatch(r"[\w.:/\\-]+", each) else f'"{each}"' for each in arguments)
