export declare class Cart {
  add(item: string): void;
}
export interface Options {
  size?: number;
}
export declare function open(options: Options): Cart;
