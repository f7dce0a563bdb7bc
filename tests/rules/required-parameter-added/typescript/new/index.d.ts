export declare function ship(item: string, country: string): void;
export declare function pay(this: void, amount: number): void;
