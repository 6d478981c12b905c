"""What is answering: `BCDiceVersion`."""

from importlib.metadata import version

from hantei.dice.parser import NoMatch
from hantei.dice.rolls import Reply

HANTEI = version("hantei")
BCDICE = "3.16.1"
"""The release whose language this is."""
COMMAND = "BCDICEVERSION"
HELP = {"BCDiceVersion": "サーバーのバージョンを表示します"}


def read(command: str) -> Reply:
    if command != COMMAND:
        raise NoMatch
    return Reply(f"Hantei {HANTEI} (BCDice {BCDICE} 互換)")
