declare function pay(): void;
export { pay };
export {};
