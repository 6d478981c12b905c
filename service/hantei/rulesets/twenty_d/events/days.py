"""Meals, sleep and the day's end (TD-9)."""

from hantei.kernel import Event, Text

from ..rules.arithmetic.needs import Need
from ..state.pcs import DayLog
from .base import About, Toll, counted

UNMET = {
    Need.DAY_MEAL: Text("had neither breakfast nor lunch", "朝食も昼食も抜いた"),
    Need.DINNER: Text("missed dinner", "夕食を抜いた"),
    Need.SLEEP: Text("slept under 3 hours", "睡眠が3時間に満たなかった"),
}


class DayLogged(About):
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


class NeedUnmet(About):
    """A missed meal or short sleep cost a PC a wound."""

    need: Need
    """What they went without."""

    def describe(self) -> Text:
        unmet = UNMET[self.need]
        return Text(
            f"{self.name} {unmet.en}, and takes a wound.", f"{self.name}は{unmet.ja}ため、負傷1を受けました。"
        )


class Slept(Toll):
    """A PC slept long enough to recover."""

    def describe(self) -> Text:
        if not (self.wounds or self.fatigue):
            return Text(f"{self.name} sleeps.", f"{self.name}は眠りました。")
        return self.worded(Text("{name} sleeps off {toll}.", "睡眠で{name}の{toll}が回復しました。"))


class RunDown(About):
    """Two or more needs went unmet in a day, so from tomorrow a PC counts as seriously wounded."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} is run down: no wound heals by itself until they live healthily again.",
            f"{self.name}は体を壊しました。健康的な生活を取り戻すまで、負傷は自然回復しません。",
        )


class HealthRegained(About):
    """The GM said that a PC lives healthily again."""

    def describe(self) -> Text:
        return Text(f"{self.name} lives healthily again.", f"{self.name}は健康的な生活を取り戻しました。")


class DayEnded(Event):
    """A day ended."""

    day: int
    """Its number."""

    def describe(self) -> Text:
        return Text(f"Day {self.day} ends.", f"{self.day}日目が終わりました。")
