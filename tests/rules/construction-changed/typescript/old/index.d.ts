export class Till {}
export class Safe {}
export abstract class Shelf {}
