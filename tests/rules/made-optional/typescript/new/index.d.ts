export interface Receipt {
  tax?: number;
}
export declare function ship(country?: string): Receipt;
export declare function wrap(paper?: string | undefined): void;
