export declare function add(count: number): void;
export declare function find(): string;
export declare function tag(names: (number | string)[]): void;
