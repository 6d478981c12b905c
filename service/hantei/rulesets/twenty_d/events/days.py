"""Meals, sleep and the day's end (TD-9)."""

from hantei.kernel import CharacterEvent, Event, Text, counted

from ..rules.arithmetic.needs import Need
from ..state.pcs import DayLog
from .base import Toll


class DayLogged(CharacterEvent):
    """A PC's day was logged, to be judged when it ends."""

    log: DayLog
    """How they spend it."""

    def describe(self) -> Text:
        log = self.log
        meals = log.breakfast + log.lunch + log.dinner
        return Text(
            f"{self.name}'s day: {counted(meals, 'meal')}, {log.sleep_hours} h of sleep, "
            f"{log.reading_hours} h of reading.",
            f"{self.name}の1日: 食事{meals}回、睡眠{log.sleep_hours}時間、読書{log.reading_hours}時間。",
        )


class NeedUnmet(CharacterEvent):
    """A missed meal or short sleep cost a PC a wound."""

    sentence = Text("{name} {need}, and takes a wound.", "{name}は{need}ため、負傷1を受けました。")

    need: Need
    """What they went without."""


class Slept(Toll):
    """A PC slept long enough to recover."""

    def describe(self) -> Text:
        if not (self.wounds or self.fatigue):
            return Text(f"{self.name} sleeps.", f"{self.name}は眠りました。")
        return self.say("{name} sleeps off {toll}.", "睡眠で{name}の{toll}が回復しました。")


class RunDown(CharacterEvent):
    """Two or more needs went unmet in a day, so from tomorrow a PC counts as seriously wounded."""

    sentence = Text(
        "{name} is run down: no wound heals by itself until they live healthily again.",
        "{name}は体を壊しました。健康的な生活を取り戻すまで、負傷は自然回復しません。",
    )


class HealthRegained(CharacterEvent):
    """The GM said that a PC lives healthily again."""

    sentence = Text("{name} lives healthily again.", "{name}は健康的な生活を取り戻しました。")


class DayEnded(Event):
    """A day ended."""

    sentence = Text("Day {day} ends.", "{day}日目が終わりました。")

    day: int
    """The number of the day that ended."""
