export abstract class Till {}
export class Safe {
  private constructor();
}
export class Shelf {}
