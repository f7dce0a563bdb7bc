export interface Order {
  item: string;
  count: number;
}
export interface Receipt {
  total: number;
}
export declare function pay(order: Order): Receipt;
