export declare function pay(): void;
/** Wraps an item as a gift. */
export declare function wrap(item: string): void;
declare function round(price: number): number;
export {};
