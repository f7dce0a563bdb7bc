export declare function pay(): void;
export {};
