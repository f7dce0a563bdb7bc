def pay():
    """Takes the money. Waits a minute for the bank."""


def refund():
    """Gives the money back. Waits a minute for the bank."""


def search():
    """Finds items
    by name."""
