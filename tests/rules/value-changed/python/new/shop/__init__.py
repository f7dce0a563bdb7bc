__version__ = "1.1"
MOST_ITEMS = 80
TIMEOUT = 2 * 30
