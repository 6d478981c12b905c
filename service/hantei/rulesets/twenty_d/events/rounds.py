"""Combat, its rounds, and adrenaline (TD-7)."""

from hantei.kernel import CharacterEvent, Event, Text, counted

from ..rules.arithmetic.adrenaline import TRADES


class CombatBegan(Event):
    """Peace is over."""

    sentence = Text("Combat begins.", "戦闘を開始します。")


class CombatEnded(Event):
    """Peace is back."""

    sentence = Text("Combat is over.", "戦闘が終了しました。")


class RoundBegan(Event):
    """A round began."""

    sentence = Text("Round {round} begins.", "第{round}ラウンドを開始します。")

    round: int
    """The number of the round that began."""


class RoundEnded(Event):
    """A round ended. Weapons cool, and PCs may try adrenaline."""

    sentence = Text(
        "Round {round} ends. Each PC may pay a wound to try adrenaline.",
        "第{round}ラウンドが終了しました。PC は負傷1個でアドレナリンチャレンジを行えます。",
    )

    round: int
    """The number of the round that ended."""


class AdrenalineRolled(CharacterEvent):
    """A PC paid a wound and rolled the adrenaline die."""

    roll: int
    """What the D6 showed."""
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


class AdrenalineDeclined(CharacterEvent):
    """A PC let this round's adrenaline go."""

    sentence = Text("{name} passes on adrenaline.", "{name}はアドレナリンチャレンジを見送りました。")


class BoostersTaken(CharacterEvent):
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
