"""The registered rulesets, and the example that shows how to write one."""

from pathlib import Path

from examples import cho_han
from hantei.registry import RULESETS, with_chat_dice

ALL_RULESETS = {**RULESETS, cho_han.RULESET.id: with_chat_dice(cho_han.RULESET)}
ROOT = Path(__file__).parent.parent.parent
SHARED = ROOT.parent / "shared"
"""Reference material that is not ours to ship. Tests that read it skip when it is absent."""
