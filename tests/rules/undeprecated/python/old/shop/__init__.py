from typing_extensions import deprecated


@deprecated("Use `checkout` instead.")
def pay(): ...
