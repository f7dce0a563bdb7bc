import type { Severity } from "../../model/change.ts";
import type { Stability } from "../../model/symbol.ts";

/** A break that the maintainers let through. */
export interface Acceptance {
  /** The fingerprints of items, or of whole entries. */
  id: string | string[];
  reason: string;
  package?: string;
  release?: string;
}

/** `check` in the config. */
export interface Policy {
  exempt?: { stability?: Stability[]; paths?: string[] };
  rules?: Record<string, Severity | undefined>;
  accept?: Acceptance[];
  typeBreaks?: "fail" | "allow";
  unannounced?: "warn" | "fail";
}
