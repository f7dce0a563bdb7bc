"""The first API.

.. deprecated:: 2.0
   Import from ``shop``.
"""


def pay(): ...
