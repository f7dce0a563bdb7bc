export declare function buy(item: string): void;
