"""Names in one language or two."""

from hantei.kernel import JapaneseName, Model, Name, Text


class Named(Model, kw_only=True):
    """Something of which Hantei ships an example, named in both languages. A table's own needs only one."""

    name: Name
    name_ja: JapaneseName | None = None

    @property
    def label(self) -> Text:
        return Text.named(self.name, self.name_ja)
