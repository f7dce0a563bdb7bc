export interface Order {
  count: number;
  item: string;
  currency: string;
}
export interface Receipt {
  total: number;
  tax: number;
}
export declare function pay(order: Order): Receipt;
