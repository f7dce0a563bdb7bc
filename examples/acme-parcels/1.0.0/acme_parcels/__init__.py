"""Quote, ship and track parcels.

Start with :class:`Client`. Every error that the service reports is a :class:`ParcelsError`.
"""

from ._client import DEFAULT_BASE_URL, MAX_WEIGHT_GRAMS, AsyncClient, Client, RetryPolicy
from ._errors import NotFoundError, ParcelsError
from ._models import (
    Address,
    Customs,
    CustomsItem,
    Dimensions,
    Money,
    Parcel,
    Rate,
    Service,
    Shipment,
    Status,
    TrackingEvent,
)

__version__ = "1.0.0"

__all__ = [
    "DEFAULT_BASE_URL",
    "MAX_WEIGHT_GRAMS",
    "Address",
    "AsyncClient",
    "Client",
    "Customs",
    "CustomsItem",
    "Dimensions",
    "Money",
    "NotFoundError",
    "Parcel",
    "ParcelsError",
    "Rate",
    "RetryPolicy",
    "Service",
    "Shipment",
    "Status",
    "TrackingEvent",
]
