export class Till {
  protected open(): void;
  count(): number;
}
