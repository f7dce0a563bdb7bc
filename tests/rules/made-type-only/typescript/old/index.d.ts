declare class Basket {}
interface Item {
  sku: string;
}
export { Basket, Item };
