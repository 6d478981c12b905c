"""`hantei serve` with two planted bugs, each of which quotes its input in an exception."""

import runpy

from hantei.api import bcdice
from hantei.kernel.common_commands.talk import Note

apply_note, parameter = Note.apply, bcdice.parameter


def apply_or_crash(self, game, table):
    if self.text.startswith("crash"):
        raise ValueError(self.text)
    apply_note(self, game, table)


async def parameter_or_crash(request, name):
    if (value := await parameter(request, name)).startswith("crash"):
        raise KeyError(value)
    return value


if __name__ == "__main__":
    Note.apply, bcdice.parameter = apply_or_crash, parameter_or_crash
    runpy.run_module("tests.support.serve", run_name="__main__")
