def search(text: str):
    """Finds items."""
