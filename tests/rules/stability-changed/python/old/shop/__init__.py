def recommend():
    """Experimental: suggests items."""
