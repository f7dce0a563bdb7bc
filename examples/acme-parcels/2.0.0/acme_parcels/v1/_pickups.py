from __future__ import annotations

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import TypedDict

from .._client import Client
from .._models import Address


class TimeWindow(TypedDict):
    """When somebody is there to hand parcels over."""

    start: datetime
    """The earliest time for the driver to come."""
    end: datetime
    """The latest time, at least two hours after the start."""


@dataclass(frozen=True)
class Pickup:
    """A driver's visit.

    Attributes:
        id: The reference to give the driver.
        shipment_ids: The shipments that will be collected.
    """

    id: str
    shipment_ids: list[str]


def schedule_pickup(
    client: Client,
    address: Address,
    shipment_ids: list[str],
    window: TimeWindow,
    *,
    instructions: str = "",
) -> Pickup:
    """Book a driver.

    Args:
        client: The client to send the request with.
        address: Where the parcels wait.
        shipment_ids: The shipments to collect.
        window: When the driver may come.
        instructions: How to find the door.
    """
    body = {
        "address": asdict(address),
        "shipment_ids": shipment_ids,
        "start": window["start"].isoformat(),
        "end": window["end"].isoformat(),
        "instructions": instructions,
    }
    data = client._send("POST", "/v1/pickups", json=body).json()
    return Pickup(data["id"], data["shipment_ids"])


def cancel_pickup(client: Client, pickup_id: str) -> None:
    """Call off a driver's visit. This is free until its window starts."""
    client._send("DELETE", f"/v1/pickups/{pickup_id}")
