"""Quote, ship and track parcels.

Start with :class:`Client`. Every error that the service reports is a :class:`ParcelsError`.
"""

from ._base import DEFAULT_BASE_URL, MAX_WEIGHT_GRAMS, BaseClient, RetryPolicy
from ._client import AsyncClient, Client
from ._errors import NotFoundError, ParcelsError, RateLimitError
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

__version__ = "1.2.1"

__all__ = [
    "DEFAULT_BASE_URL",
    "MAX_WEIGHT_GRAMS",
    "Address",
    "AsyncClient",
    "BaseClient",
    "Client",
    "Customs",
    "CustomsItem",
    "Dimensions",
    "Money",
    "NotFoundError",
    "Parcel",
    "ParcelsError",
    "Rate",
    "RateLimitError",
    "RetryPolicy",
    "Service",
    "Shipment",
    "Status",
    "TrackingEvent",
]
