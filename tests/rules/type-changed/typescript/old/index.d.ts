export declare function remove(item: number): void;
export declare function total(): number;
export declare function label(text: string): void;
