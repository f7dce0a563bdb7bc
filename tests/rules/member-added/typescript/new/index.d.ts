export declare class Cart {
  add(item: string): void;
  /** Takes every item out. */
  clear(): void;
  private items;
}
export interface Options {
  size?: number;
  coupon?: string;
}
export declare function open(options: Options): Cart;
