export interface Page<T extends object> {
  items: T[];
}
export interface Box<T, Label = string> {
  item: T;
}
export function first<Item>(items: Item[]): Item;
