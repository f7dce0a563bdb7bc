def recommend():
    """Suggests items."""
