class ParcelsError(Exception):
    """The service refused a request."""

    status_code: int
    """The HTTP status of the response."""

    def __init__(self, message: str, status_code: int) -> None:
        super().__init__(message)
        self.status_code = status_code


class NotFoundError(ParcelsError):
    """Nothing with that id belongs to your account."""
