from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum
from typing import Any, Literal, TypeAlias, TypedDict

Service: TypeAlias = Literal["economy", "standard", "express"]
"""How fast a parcel travels."""


class Status(str, Enum):
    """Where a shipment is on its way."""

    CREATED = "created"
    """The label is bought, and the carrier does not have the parcel yet."""
    IN_TRANSIT = "in_transit"
    """The carrier has the parcel."""
    DELIVERED = "delivered"
    """The parcel has arrived."""
    CANCELLED = "cancelled"
    """The label can no longer be used."""
    RETURNED = "returned"
    """The parcel could not be delivered, and went back to its sender."""


@dataclass
class Address:
    """Where a parcel comes from or goes to.

    Attributes:
        name: The person or department to hand it to.
        street: The house number and street.
        city: The town or city.
        postcode: The postal code, as it is written locally.
        country: A two-letter ISO 3166-1 code, such as ``GB``.
        phone: A number that the driver can call.
    """

    name: str
    street: str
    city: str
    postcode: str
    country: str
    phone: str | None = None


class Dimensions(TypedDict):
    """The outside of a box, in centimetres."""

    length: float
    width: float
    height: float


@dataclass
class Parcel:
    """One box or envelope.

    Attributes:
        weight_grams: Its weight with packaging, up to :data:`MAX_WEIGHT_GRAMS`.
        dimensions: Its size. Without one, the price goes by weight alone.
    """

    weight_grams: int
    dimensions: Dimensions | None = None


class CustomsItem(TypedDict):
    """One line of a customs declaration."""

    description: str
    """What the goods are, in plain words."""
    quantity: int
    """How many there are."""
    value_cents: int
    """What each is worth, in your account's currency."""
    tariff_code: str
    """The Harmonized System code of the goods."""


class Customs(TypedDict):
    """The declaration for a parcel that crosses a border."""

    purpose: Literal["sale", "gift", "sample"]
    """Why the goods are being sent."""
    items: list[CustomsItem]
    """Everything in the parcel."""


@dataclass(frozen=True)
class Money:
    """An amount of money.

    Attributes:
        cents: The amount in the currency's smallest unit.
        currency: An ISO 4217 code, such as ``EUR``.
    """

    cents: int
    currency: str


@dataclass(frozen=True)
class Rate:
    """One carrier's offer for a parcel.

    Attributes:
        carrier: Who would carry it.
        service: How fast it would travel.
        price: What it would cost, with tax.
    """

    carrier: str
    service: Service
    price: Money


@dataclass(frozen=True)
class TrackingEvent:
    """One scan of a parcel.

    Attributes:
        status: The shipment's status after the scan.
        place: The depot or town where it was scanned.
        time: When it was scanned, in UTC.
    """

    status: Status
    place: str
    time: datetime


@dataclass(frozen=True)
class Shipment:
    """A parcel with a label.

    Attributes:
        id: What the client's methods know it by.
        tracking_number: What the carrier knows it by.
        status: Where it is on its way.
        rate: The offer that was bought.
        estimated_delivery: The day on which it should arrive, or ``None`` until the carrier has it.
    """

    id: str
    tracking_number: str
    status: Status
    rate: Rate
    estimated_delivery: date | None


def read_rate(data: dict[str, Any]) -> Rate:
    return Rate(data["carrier"], data["service"], Money(**data["price"]))


def read_event(data: dict[str, Any]) -> TrackingEvent:
    return TrackingEvent(Status(data["status"]), data["place"], datetime.fromisoformat(data["time"]))


def read_shipment(data: dict[str, Any]) -> Shipment:
    day = date.fromisoformat(data["estimated_delivery"]) if data["estimated_delivery"] else None
    return Shipment(data["id"], data["tracking_number"], Status(data["status"]), read_rate(data["rate"]), day)
