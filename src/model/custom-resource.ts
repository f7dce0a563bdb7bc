/** What a Kubernetes CRD says of one of its versions, which is one symbol: `GRPCRoute/v1`. */
export interface CustomResource {
  group: string;
  kind: string;
  version: string;
  plural: string;
  scope: "Namespaced" | "Cluster";
  /** It is listed, but the API server does not answer for it. */
  unserved?: true;
  /** Objects are stored in this version. */
  storage?: true;
  /** What else clients can ask for, sorted: `short name gtw`, `category all`, `subresource status`, `selectable field .spec.x`. */
  features?: string[];
}
