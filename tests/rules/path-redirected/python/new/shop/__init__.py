from .modern import Till
from . import classic
