"""Why chō-han says no."""

from hantei.kernel import Reason

CUP_IS_DOWN = Reason("CUP_IS_DOWN", "CH-2", en="Bets are still being taken.", ja="まだ勝負の途中です。")
NOBODY_CAN_BET = Reason("NOBODY_CAN_BET", "CH-2", en="Nobody has a coin.", ja="賭けられる人がいません。")
STAKE_TOO_HIGH = Reason(
    "STAKE_TOO_HIGH",
    "CH-2",
    en="{name} has only {coins} coins.",
    ja="{name}の持ち金は{coins}文だけです。",
)
