export declare function order(sku: string): void;
