"""Messages to the user that block nothing."""

from collections.abc import Callable

from msgspec import Struct

from recog.words import Text

Choice = tuple[Text, Callable[[], object]]
MOST_SHOWN = 3


class Notice(Struct, eq=False):
    text: Text
    trouble: bool = False
    choices: tuple[Choice, ...] = ()
    seconds: float = 0.0  # left on the screen
    hint: bool = False  # it speaks of what is on the screen, so it must cover none of that
    holds: Callable[[], bool] | None = None  # it goes as soon as this says no


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []

    def tell(self, text: Text, *choices: Choice, trouble: bool = False) -> Notice:
        """Trouble and questions stay long enough to be read out; other news soon goes."""
        notice = Notice(text, trouble, choices, 30 if choices else 12 if trouble else 5)
        others = [each for each in self.shown if each.text != text]
        lasting = [each for each in others if each.choices or each.trouble]
        self.shown = [*lasting, notice][-MOST_SHOWN:]
        return notice

    def hint(self, text: Text) -> None:
        self.keep_questions()
        self.shown.append(Notice(text, seconds=40, hint=True))

    def dismiss(self, notice: Notice) -> None:
        self.shown = [each for each in self.shown if each is not notice]

    def move_on(self) -> None:
        """The user has done something else, so complaints about earlier actions soon go."""
        for notice in self.shown:
            if notice.trouble and not notice.choices:
                notice.seconds = min(notice.seconds, 3)

    def keep_questions(self) -> None:
        self.shown = [each for each in self.shown if each.choices]

    def age(self, seconds: float) -> None:
        for notice in self.shown:
            notice.seconds -= seconds
        self.shown = [
            each for each in self.shown if each.seconds > 0 and (each.holds is None or each.holds())
        ]
