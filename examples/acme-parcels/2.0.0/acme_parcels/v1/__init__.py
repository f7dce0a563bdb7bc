"""Have a driver collect your parcels."""

from ._pickups import Pickup, TimeWindow, cancel_pickup, schedule_pickup

__all__ = ["Pickup", "TimeWindow", "cancel_pickup", "schedule_pickup"]
