"""Why a piece of PTX has no translation."""


class RefusalError(Exception):
    """`offset` is where in the file the cause stands, if that is known more closely than the statement."""

    def __init__(self, reason: str, offset: int | None = None, instruction: str = "") -> None:
        super().__init__(reason)
        self.reason, self.offset = reason, offset
        self.message = f"inline PTX ({instruction}): {reason}" if instruction else f"inline PTX: {reason}"
