"""The Satsubatsu table, and what it gives."""

from hantei.kernel import CharacterEvent, Event, Term, Text, labelled

from ..rules.satsubatsu import SatsubatsuRow, SatsubatsuTable


class SatsubatsuResult(Term):
    """What came of a row of the Satsubatsu table."""

    APPLIED = labelled("applied", "適用")
    NO_WOUND = labelled("no health was lost", "体力の減少なし")
    KILLED = labelled("killed", "即死")
    RESISTED = labelled("resisted death", "即死を免れた")


RESULTS = {
    SatsubatsuResult.APPLIED: Text("{name} suffers: {effects}.", "{name}が受ける効果: {effects}。"),
    SatsubatsuResult.NO_WOUND: Text(
        "{name} lost no health, so nothing more happens.",
        "{name}の体力は減らなかったため、効果はありません。",
    ),
    SatsubatsuResult.KILLED: Text("{name} is killed outright.", "{name}は即死しました。"),
    SatsubatsuResult.RESISTED: Text(
        "{name} resists death, and suffers: {effects}.", "{name}は即死を免れました。受ける効果: {effects}。"
    ),
}


class SatsubatsuLookedUp(CharacterEvent):
    """The service looked the Satsubatsu die up in the table. What the row does follows."""

    row: SatsubatsuRow
    """The row for the die."""
    row_result: SatsubatsuResult
    """Whether it applies to this victim."""

    def describe(self) -> Text:
        effects = Text.listing(list(self.row.particulars()) or [Text("nothing", "なし")])
        return RESULTS[self.row_result].format(name=self.name, effects=effects).aside(self.row.name)


class SatsubatsuTableSet(Event):
    """The NM replaced the Satsubatsu table."""

    satsubatsu_table: SatsubatsuTable
    """What it is now."""
    in_use: bool
    """Whether the autoSatsubatsu switch is on."""

    def describe(self) -> Text:
        replaced = Text("The NM replaces the Satsubatsu table.", "NM がサツバツの表を差し替えました。")
        waiting = Text(
            "It is used once Automatic Satsubatsu is on.", "「サツバツの自動適用」をオンにすると使われます。"
        )
        return replaced if self.in_use else replaced.then(waiting)
