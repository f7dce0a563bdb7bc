export declare function checkOut(): void;
/** Pays for the cart. */
export declare function pay(): void;
export interface Options {
  /** A code. */
  coupon?: string;
}
/* Empties the cart. */
export declare function clear(options: Options): void;
