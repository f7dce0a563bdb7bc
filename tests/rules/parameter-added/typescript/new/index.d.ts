/**
 * Finds items.
 * @param limit The most items to return.
 */
export declare function search(text: string, limit?: number): void;
export declare function add(name: string): void;
