"""The one exception for a peer's mistake. Any other exception is ours."""


class Refusal(Exception):
    """A request that changes nothing, with a stable code and a reason.

    The template is a literal English phrase with ``%(name)s`` holes, so that it can be translated.
    """

    def __init__(self, code: str, template: str, /, **params: str | int | float) -> None:
        super().__init__(code, template)
        self.code = code
        self.template = template
        self.params = params

    def copy(self) -> "Refusal":
        return type(self)(self.code, self.template, **self.params)

    @property
    def message(self) -> str:
        """The reason in English, as the protocols spell it."""
        return self.template % self.params

    @property
    def text(self) -> str:
        """The reason in the active language, for people."""
        from django.utils.translation import gettext  # noqa: PLC0415 (the rules run without Django)

        from gamehall.field_labels import label_of  # noqa: PLC0415

        label = {"field": label_of(str(self.params["field"]))} if "field" in self.params else {}
        return gettext(self.template) % (self.params | label)

    def __str__(self) -> str:
        return self.message
