"""Have a driver collect your parcels. This is a preview of the pickups API."""

from ._pickups import Pickup, TimeWindow, schedule_pickup

__all__ = ["Pickup", "TimeWindow", "schedule_pickup"]
