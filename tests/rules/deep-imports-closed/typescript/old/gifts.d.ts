export declare function wrap(sku: string): void;
export declare function label(text: string): void;
