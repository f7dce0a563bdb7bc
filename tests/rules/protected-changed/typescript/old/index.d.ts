export class Till {
  open(): void;
  protected count(): number;
  private code;
}
