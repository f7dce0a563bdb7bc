import { setTimeout as sleep } from "node:timers/promises";

const MAX_WAIT_SECONDS = 60;

/** How long a hasty caller waits for a silent registry. */
export const HASTY_SECONDS = 15;

/** The seconds that a `Retry-After` header asks for, as a number or as a date. */
export function askedWait(retryAfter: string | null | undefined): number | undefined {
  const wait = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) : (Date.parse(retryAfter ?? "") - Date.now()) / 1000;
  return wait >= 0 ? wait : undefined;
}

/** Whether a status says that the same request may succeed later. */
export function isTransientStatus(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}

/** The pause before another try. No server can make it a long one. */
export function pause(seconds: number): Promise<void> {
  return sleep(1000 * Math.min(seconds, MAX_WAIT_SECONDS));
}
