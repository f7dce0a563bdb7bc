export interface Page<T> {
  items: T[];
}
export interface Box<T> {
  item: T;
}
export function first<T>(items: T[]): T;
