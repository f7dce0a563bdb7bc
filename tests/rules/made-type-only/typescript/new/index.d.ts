declare class Basket {}
interface Item {
  sku: string;
}
export type { Basket, Item };
