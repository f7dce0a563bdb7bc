declare function pay(): void;
export { pay };
/** Wraps an item as a gift. */
export declare function wrap(item: string): void;
declare function round(price: number): number;
export {};
