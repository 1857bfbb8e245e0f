"""The start of every script that is made from a session. It must stay valid Python 3.6."""

import ast as _ast
import builtins as _builtins
import pprint as _pprint
import re as _re
import sys as _sys


class _Example:
    """Compares what its block prints with what the session recorded."""

    differed = False

    def __init__(self, recorded: str = "", raises: str = "", must_match: bool = True) -> None:
        self.recorded, self.raises, self.must_match = recorded, raises, must_match
        self.printed = ""
        self.stdout = _sys.stdout

    def __enter__(self) -> None:
        _sys.stdout = self

    def __getattr__(self, name: str) -> object:
        return getattr(self.stdout, name)

    def write(self, text: str) -> int:
        self.printed += text
        return self.stdout.write(text)

    def __exit__(self, kind: type, *_: object) -> bool:
        _sys.stdout = self.stdout
        if kind is not None:
            return self.raises in [base.__name__ for base in kind.__mro__]
        if self.raises:
            raise AssertionError("no error, where the session has " + self.raises)
        if not self.matches():
            _Example.differed = True
            if self.must_match:
                raise AssertionError(
                    f"printed {self.printed.strip()!r}, where the session has {self.recorded!r}"
                )
        return False

    def matches(self) -> bool:
        recorded, printed = self.plain(self.recorded), self.plain(self.printed)
        if "\t" in printed:  # a terminal turns tabs into spaces
            recorded, printed = " ".join(recorded.split()), " ".join(printed.split())
        pattern = ".*".join(_re.escape(part.strip()) for part in recorded.split("..."))
        return _re.fullmatch(pattern, printed, _re.DOTALL) is not None

    @staticmethod
    def plain(text: str) -> str:
        """Without what differs between two runs, or between Python's and IPython's way to show a value.

        Other white space counts, since a formatter's bug may be nothing else.
        """
        try:
            value = _ast.literal_eval(text.strip())
            if isinstance(value, (dict, set)):
                text = _pprint.pformat(sorted(value, key=repr) if isinstance(value, set) else value)
        except (SyntaxError, ValueError, TypeError):
            text = _re.sub(r"^<class '([\w.]+)'>\s*$", r"\1", text)
        lines = [line.rstrip() for line in text.replace("\xa0", " ").strip().splitlines()]
        text = _re.sub(r",\n *", ", ", "\n".join(filter(None, lines)))
        return _re.sub(r"(?<=[(\[{])\n *|(?<= at )0x[0-9a-fA-F]+", "", text)


def _show(value: object) -> None:
    if value is not None:
        vars(_builtins)["_"] = value
        _sys.stdout.write(repr(value) + "\n")
