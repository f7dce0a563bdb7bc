/**
 * Whether a webhook's body was signed with your secret.
 */
export declare function verifySignature(body: Uint8Array, signature: string, secret: string): boolean;
