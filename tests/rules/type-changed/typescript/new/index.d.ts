export declare function remove(item: string): void;
export declare function total(): string;
type Label = string;
export declare function label(text: Label): void;
export {};
