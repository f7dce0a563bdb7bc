export declare function checkOut(): void;
/** Pays for the cart. @deprecated Use {@link checkOut}. */
export declare function pay(): void;
export interface Options {
  /** A code. @deprecated Coupons are no longer accepted. */
  coupon?: string;
}
/* Empties the cart. Not @deprecated, and no doc comment. */
export declare function clear(options: Options): void;
