export declare function search(text: string, limit?: number): void;
export declare function add(item: string): void;
