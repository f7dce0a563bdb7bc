/** Counts the kinds of item in the cart. */
export declare function count(): number;
/**
 * Pays for
 * the cart.
 */
export declare function pay(): void;
