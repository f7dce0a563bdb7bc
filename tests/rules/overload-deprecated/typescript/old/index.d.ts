export function find(id: number): string;
export function find(sku: string): string;
