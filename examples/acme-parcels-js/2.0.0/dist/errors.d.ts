/** The service refused a request. */
export declare class ParcelsError extends Error {
  constructor(message: string, statusCode: number);
  /** The HTTP status of the response. */
  readonly statusCode: number;
}

/** Nothing with that id belongs to your account. */
export declare class NotFoundError extends ParcelsError {}
