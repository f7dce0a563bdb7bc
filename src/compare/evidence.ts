import type { Bullet } from "../model/change.ts";

/** What is known of an edge besides its two ends. It shapes advice, and never what is reported as changed. */
export interface Evidence {
  /** What people wrote of the releases on the edge, newest first. */
  bullets?: Bullet[];
  /** What other releases, up to the new one, said of a subject. */
  trace?(subject: string): Trace | undefined;
  /** What the changelog says of earlier releases, newest first. */
  history?(): Bullet[];
}

export interface Trace {
  /** The release that deprecated it, and its notice there. */
  since?: string;
  notice?: string;
  /** The subject that replaced it when it went, which may since have gone too. */
  successor?: string;
  certain?: true;
}
