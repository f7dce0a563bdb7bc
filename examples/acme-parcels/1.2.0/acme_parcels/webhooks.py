"""Check the calls that the service makes to your server when a parcel moves."""

from __future__ import annotations

import hashlib
import hmac
import json

from ._models import TrackingEvent, read_event

__all__ = ["SIGNATURE_HEADER", "read_webhook", "verify_signature"]

SIGNATURE_HEADER = "Acme-Signature"
"""The request header that holds the signature."""


def verify_signature(body: bytes, signature: str, secret: str) -> bool:
    """Tell whether a request came from the service.

    Args:
        body: The request's body, before any parsing.
        signature: The value of its :data:`SIGNATURE_HEADER`.
        secret: The signing secret of your endpoint.
    """
    expected = hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    return hmac.compare_digest(expected.encode(), signature.encode())


def read_webhook(body: bytes, signature: str, secret: str) -> tuple[str, TrackingEvent]:
    """Check a request's signature and read its body.

    Returns:
        The shipment's id, and what happened to it.

    Raises:
        ValueError: If the signature is wrong.
    """
    if not verify_signature(body, signature, secret):
        raise ValueError("The signature does not match the body.")
    data = json.loads(body)
    return data["shipment_id"], read_event(data["event"])
