from __future__ import annotations

import asyncio
import time
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import httpx

from ._base import DEFAULT_BASE_URL, BaseClient, RetryPolicy, error_of
from ._models import Address, Customs, Parcel, Rate, Service, Shipment, Status, TrackingEvent
from ._models import read_event, read_rate, read_shipment


class Client(BaseClient):
    """A connection to the Acme Parcels API.

    Use it in a ``with`` block, or call :meth:`close` when you are done.

    Args:
        api_key: A key from https://parcels.example.com/keys.
        base_url: Where to send requests.
        timeout: The seconds to wait for each response.
        retry: What to do when a request fails. By default the error is raised at once.
        verify_tls: Whether to check the server's certificate.

            .. deprecated:: 1.2
               Certificates will always be checked. Set ``SSL_CERT_FILE`` to trust a private authority.
        http2: Whether to use HTTP/2, which needs the ``http2`` extra.

    Example:
        >>> with Client("YOUR_API_KEY") as client:
        ...     client.get_shipment("shp_123").status
        <Status.IN_TRANSIT: 'in_transit'>
    """

    def __init__(
        self,
        api_key: str,
        base_url: str = DEFAULT_BASE_URL,
        timeout: float = 20.0,
        retry: RetryPolicy | None = None,
        verify_tls: bool = True,
        http2: bool = False,
    ) -> None:
        self._retry = retry
        self._http = httpx.Client(base_url=base_url, auth=(api_key, ""), timeout=timeout, verify=verify_tls, http2=http2)

    def get_rates(self, parcel: Parcel, sender: Address, recipient: Address) -> list[Rate]:
        """Ask every carrier for its price. Nothing is bought.

        Args:
            parcel: What is to be sent.
            sender: Where it comes from.
            recipient: Where it goes.

        Returns:
            The offers, cheapest first. The list is empty if no carrier serves the route.
        """
        body = {"sender": asdict(sender), "recipient": asdict(recipient), "parcel": asdict(parcel)}
        return [read_rate(rate) for rate in self._send("POST", "/rates", json=body).json()]

    def create_shipment(
        self,
        sender: Address,
        recipient: Address,
        parcel: Parcel,
        *,
        service: Service = "standard",
        customs: Customs | None = None,
        insured_cents: int = 0,
    ) -> Shipment:
        """Buy a label from the cheapest carrier that offers the service.

        Args:
            sender: Where the parcel comes from.
            recipient: Where it goes.
            parcel: What is to be sent.
            service: How fast it should travel.
            customs: The declaration, if it crosses a border.
            insured_cents: What you are paid if it is lost, in your account's currency.

        Raises:
            ParcelsError: If no carrier takes the parcel, or a declaration is missing.

        Example:
            >>> shipment = client.create_shipment(warehouse, shop, Parcel(850), service="express")
            >>> shipment.rate.price
            Money(cents=1240, currency='GBP')
        """
        body = {
            "sender": asdict(sender),
            "recipient": asdict(recipient),
            "parcel": asdict(parcel),
            "service": service,
            "customs": customs,
            "insured_cents": insured_cents,
        }
        return read_shipment(self._send("POST", "/shipments", json=body).json())

    def get_shipment(self, shipment_id: str) -> Shipment:
        """Look up a shipment.

        Raises:
            NotFoundError: If there is none with that id.
        """
        return read_shipment(self._send("GET", f"/shipments/{shipment_id}").json())

    def list_shipments(self, status: Status | Sequence[Status] | None = None) -> Iterator[Shipment]:
        """Go through your shipments, newest first. Pages are fetched as they are needed.

        Args:
            status: Which shipments to include. By default, all.
        """
        wanted = [status] if isinstance(status, Status) else status or []
        params = {"status": [each.value for each in wanted]}
        cursor = ""
        while cursor is not None:
            page = self._send("GET", "/shipments", params={**params, "cursor": cursor}).json()
            yield from map(read_shipment, page["shipments"])
            cursor = page["next_cursor"]

    def void_shipment(self, shipment_id: str) -> Shipment:
        """Cancel a label and get its price back. This works until the carrier has the parcel."""
        return read_shipment(self._send("DELETE", f"/shipments/{shipment_id}").json())

    def download_label(self, shipment_id: str, file_format: str = "pdf") -> bytes:
        """Fetch a shipment's label, ready to print.

        Args:
            shipment_id: The shipment's id.
            file_format: ``pdf``, ``png``, or ``zpl`` for a thermal printer.
        """
        return self._send("GET", f"/shipments/{shipment_id}/label.{file_format}").content

    def last_scan(self, shipment_id: str) -> TrackingEvent:
        """Find where a parcel was last seen.

        .. deprecated:: 1.2
           Use :meth:`track`, whose last event is the same. This method goes in 2.0.
        """
        warnings.warn("Use track() instead of last_scan().", DeprecationWarning, stacklevel=2)
        return read_event(self._send("GET", f"/shipments/{shipment_id}/events").json()[-1])

    def track(self, shipment_id: str) -> list[TrackingEvent]:
        """List every scan of a parcel, oldest first.

        Example:
            >>> [event.place for event in client.track("shp_123")]
            ['Leeds depot', 'York depot']
        """
        return [read_event(event) for event in self._send("GET", f"/shipments/{shipment_id}/events").json()]

    def close(self) -> None:
        """Close the client's connections."""
        self._http.close()

    def __enter__(self) -> Client:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def _send(self, method: str, path: str, **options: Any) -> httpx.Response:
        attempt = 0
        while (response := self._http.request(method, path, **options)).is_error:
            attempt += 1
            error = error_of(response)
            delay = self._retry.delay(attempt, error) if self._retry else None
            if delay is None:
                raise error
            time.sleep(delay)
        return response


class AsyncClient(BaseClient):
    """Follows shipments from ``asyncio`` code. To buy labels, use :class:`Client`.

    Args:
        api_key: A key from https://parcels.example.com/keys.
        base_url: Where to send requests.
    """

    def __init__(self, api_key: str, *, base_url: str = DEFAULT_BASE_URL) -> None:
        self._http = httpx.AsyncClient(base_url=base_url, auth=(api_key, ""))

    async def get_shipment(self, shipment_id: str) -> Shipment:
        """Look up a shipment.

        Raises:
            NotFoundError: If there is none with that id.
        """
        return read_shipment(await self._get(f"/shipments/{shipment_id}"))

    async def track(self, shipment_id: str) -> list[TrackingEvent]:
        """List every scan of a parcel, oldest first."""
        return [read_event(event) for event in await self._get(f"/shipments/{shipment_id}/events")]

    def close(self) -> None:
        """Close the client's connections."""
        self._closing = asyncio.ensure_future(self._http.aclose())

    async def _get(self, path: str) -> Any:
        response = await self._http.get(path)
        if response.is_error:
            raise error_of(response)
        return response.json()
