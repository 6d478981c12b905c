"""What several queries have in common."""

from hantei.kernel import Text, folded, invalid


def check_distinct(field: str, names: list[str]) -> None:
    keys = [folded(name) for name in names]
    for place, key in enumerate(keys):
        if key in keys[:place]:
            raise invalid(
                f"{field}[{place}].name", Text("this name is used twice", "同じ名前が重複しています")
            )
