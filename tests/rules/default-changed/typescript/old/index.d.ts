export interface Options {
  /** @default 10 */
  size?: number;
  /** @default "EUR" */
  currency?: string;
}
export declare function open(options: Options): void;
