import type { TrackingEvent } from "./models.js";

/**
 * Whether a webhook's body was signed with your secret.
 */
export declare function verifySignature(body: Uint8Array, signature: string, secret: string): boolean;

/** Checks a webhook's signature, and gives the id of its shipment and the scan that it reports. */
export declare function readWebhook(body: Uint8Array, signature: string, secret: string): [string, TrackingEvent];
