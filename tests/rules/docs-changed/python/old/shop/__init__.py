def pay():
    """Takes the money. Waits for the bank."""


def refund():
    """Gives the money back. Waits for the bank."""


def search():
    """Finds items by name."""
