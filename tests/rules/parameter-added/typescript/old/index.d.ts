/**
 * Finds items.
 */
export declare function search(text: string): void;
export declare function add(item: string): void;
