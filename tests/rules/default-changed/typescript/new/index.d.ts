export interface Options {
  /** @default 20 */
  size?: number;
  /** @defaultValue `"EUR"` */
  currency?: string;
}
export declare function open(options: Options): void;
