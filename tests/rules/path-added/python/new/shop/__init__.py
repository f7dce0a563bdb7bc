"""A shop."""

from .carts import Cart
