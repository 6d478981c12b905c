"""Combat, its rounds, and adrenaline (TD-7)."""

from hantei.kernel import Event, Text

from ..rules.arithmetic.adrenaline import TRADES
from .base import About, counted


class CombatBegan(Event):
    """Peace is over."""

    def describe(self) -> Text:
        return Text("Combat begins.", "戦闘を開始します。")


class CombatEnded(Event):
    """Peace is back."""

    def describe(self) -> Text:
        return Text("Combat is over.", "戦闘が終了しました。")


class RoundBegan(Event):
    """A round began."""

    round: int
    """Its number."""

    def describe(self) -> Text:
        return Text(f"Round {self.round} begins.", f"第{self.round}ラウンドを開始します。")


class RoundEnded(Event):
    """A round ended. Weapons cool, and PCs may try adrenaline."""

    round: int
    """Its number."""

    def describe(self) -> Text:
        return Text(
            f"Round {self.round} ends. Each PC may pay a wound to try adrenaline.",
            f"第{self.round}ラウンドが終了しました。PC は負傷1個でアドレナリンチャレンジを行えます。",
        )


class AdrenalineRolled(About):
    """A PC paid a wound and rolled the adrenaline die."""

    roll: int
    """The D6."""
    fatigue: int
    """How much fatigue it recovered."""

    def describe(self) -> Text:
        if trade := TRADES.get(self.roll):
            outcome = Text(
                f"up to {trade.limit} boosters at {trade.price} fatigue each",
                f"疲労{trade.price}個につきブースター1マスを回復できます(最大{trade.limit}マス)",
            )
        else:
            outcome = Text(f"{self.fatigue} fatigue recovered", f"疲労を{self.fatigue}個回復しました")
        return Text(
            f"{self.name} pays a wound for adrenaline and rolls [{self.roll}]: {outcome.en}.",
            f"{self.name}が負傷1個を支払い、アドレナリンチャレンジ [{self.roll}]: {outcome.ja}。",
        )


class AdrenalineDeclined(About):
    """A PC let this round's adrenaline go."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} passes on adrenaline.", f"{self.name}はアドレナリンチャレンジを見送りました。"
        )


class BoostersTaken(About):
    """A PC settled an adrenaline die of 5 or 6."""

    boosters: int
    """How many they took."""
    fatigue: int
    """What they paid."""

    def describe(self) -> Text:
        if not self.boosters:
            return Text(f"{self.name} takes no booster.", f"{self.name}はブースターを回復しませんでした。")
        return Text(
            f"{self.name} pays {self.fatigue} fatigue for {counted(self.boosters, 'booster')}.",
            f"{self.name}が疲労{self.fatigue}個を支払い、ブースターを{self.boosters}マス回復しました。",
        )
