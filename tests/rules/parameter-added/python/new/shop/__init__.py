def search(text: str, limit: int = 10):
    """Finds items.

    :param limit: The most items to return.
    """
