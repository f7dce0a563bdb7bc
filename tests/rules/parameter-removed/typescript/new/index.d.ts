export declare function search(text: string): void;
export declare function add(name: string): void;
