"""The libraries that only some methods need."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(library: str, purpose: str, extra: str | None = None) -> Iterator[None]:
    """Surrounds an import, and says what to install if it is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != library:
            raise
        package = f'"game-of-the-goose[{extra}]"' if extra else library
        message = f"{purpose} needs {library}: pip install {package}"
        raise ModuleNotFoundError(message, name=library) from None
