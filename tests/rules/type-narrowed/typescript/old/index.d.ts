export declare function add(count: number | string): void;
export declare function find(): string | undefined;
export declare function tag(names: Array<string | number>): void;
