"""`hantei serve` with planted bugs: two quote their input in an exception, and one writes a broken header."""

import runpy

from hantei.api import bcdice, http
from hantei.kernel.common_commands.talk import Note

apply_note, parameter, written = Note.apply, bcdice.parameter, http.written


def apply_or_crash(self, game, table):
    if self.text.startswith("crash"):
        raise ValueError(self.text)
    apply_note(self, game, table)


async def parameter_or_crash(request, name):
    if (value := await parameter(request, name)).startswith("crash"):
        raise KeyError(value)
    return value


def written_or_split(body, *arguments, **options):
    response = written(body, *arguments, **options)
    if b"split the head" in body:
        response.raw_headers.append((b"x-note", b"a\r\nset-cookie: planted"))
    return response


if __name__ == "__main__":
    Note.apply, bcdice.parameter, http.written = apply_or_crash, parameter_or_crash, written_or_split
    runpy.run_module("tests.support.serve", run_name="__main__")
