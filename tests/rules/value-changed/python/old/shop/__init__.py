__version__ = "1.0"
MOST_ITEMS = 50
TIMEOUT = 60
