from .classic import Till
from . import modern
