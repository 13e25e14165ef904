"""The libraries that only some methods need."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(library: str, purpose: str) -> Iterator[None]:
    """Surrounds an import, and says what to install if it is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != library:
            raise
        message = f"{purpose} needs {library}: pip install {library}"
        raise ModuleNotFoundError(message, name=library) from None
