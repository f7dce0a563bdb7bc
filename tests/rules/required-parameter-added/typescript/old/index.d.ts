export declare function ship(item: string): void;
export declare function pay(amount: number): void;
