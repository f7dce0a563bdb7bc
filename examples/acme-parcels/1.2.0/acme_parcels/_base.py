from __future__ import annotations

from typing import Final, Protocol

import httpx

from ._errors import NotFoundError, ParcelsError, RateLimitError

DEFAULT_BASE_URL: Final = "https://api.parcels.example.com"
"""Where requests go, unless a client is told otherwise."""

MAX_WEIGHT_GRAMS: Final = 20_000
"""The heaviest parcel that any carrier takes."""


class RetryPolicy(Protocol):
    """Decides whether a failed request is sent again.

    Example:
        >>> class ThreeTries:
        ...     def delay(self, attempt, error):
        ...         return 2.0**attempt if attempt < 3 else None
        >>> client = Client("YOUR_API_KEY", retry=ThreeTries())
    """

    def delay(self, attempt: int, error: ParcelsError) -> float | None:
        """Say how long to wait.

        Args:
            attempt: How many times the request has failed so far.
            error: The latest failure.

        Returns:
            The seconds to wait, or ``None`` to give up.
        """
        ...


def error_of(response: httpx.Response) -> ParcelsError:
    kind = {404: NotFoundError, 429: RateLimitError}.get(response.status_code, ParcelsError)
    return kind(response.text, response.status_code)


class BaseClient:
    """What :class:`Client` and :class:`AsyncClient` have in common."""

    _http: httpx.Client | httpx.AsyncClient

    @property
    def base_url(self) -> str:
        """Where this client sends its requests."""
        return str(self._http.base_url)

    @property
    def is_closed(self) -> bool:
        """Whether this client has been closed."""
        return self._http.is_closed
