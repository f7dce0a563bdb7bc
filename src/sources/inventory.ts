import { Problem } from "../model/problem.ts";

const MOST_BYTES = 50_000_000;

/** The `objects.inv` of the docs at an address that the config names. */
export async function fetchInventory(address: string): Promise<{ url: string; bytes: Uint8Array }> {
  const { default: fetch } = await import("make-fetch-happen");
  const url = address.endsWith(".inv") ? address : `${address.replace(/\/$/, "")}/objects.inv`;
  try {
    const response = await fetch(url, {
      size: MOST_BYTES,
      timeout: 15_000,
      retry: false,
      headers: { "user-agent": "changebook" },
    });
    const bytes = await response.buffer();
    if (response.ok) return { url, bytes };
    throw new Error(`it answered ${response.status}`);
  } catch (error) {
    const cause = (error as Error).message.replace(/^request to \S+ failed, reason: /, "");
    throw new Problem(`${url} could not be read: ${cause}.`, "Check the address in docs.inventories, and the network.");
  }
}
