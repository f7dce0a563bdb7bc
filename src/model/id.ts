// The one place that takes ids apart. An id, like any public path, is names joined by dots: `shop.cart.Cart`.

export function idParts(id: string): string[] {
  return id.split(".");
}

export function firstPart(id: string): string {
  return id.split(".", 1)[0] ?? "";
}

export function lastPart(id: string): string {
  return id.slice(id.lastIndexOf(".") + 1);
}

/** An id without its last part; empty where it has only one. */
export function parentPath(id: string): string {
  return id.slice(0, Math.max(0, id.lastIndexOf(".")));
}

export function splitPath(id: string): [parent: string, name: string] {
  return [parentPath(id), lastPart(id)];
}

/** Whether an id has several parts. */
export function isDotted(id: string): boolean {
  return id.includes(".");
}

/** Whether an id is that of `outer`, or of something inside it. */
export function isWithin(id: string, outer: string): boolean {
  return id === outer || id.startsWith(`${outer}.`);
}

/** An id as seen from inside `outer`: `cart.Cart` from `shop`. One that is not inside it stays whole. */
export function relativePath(id: string, outer: string): string {
  return id.startsWith(`${outer}.`) ? id.slice(outer.length + 1) : id;
}

/** What follows the first part in the ids of declarations that only `require` gets, in a package of two formats. */
export const FOR_REQUIRE = " (require)";

/** The id of the same declaration for those who `import` it. */
export function withoutCondition(id: string): string {
  return id.replace(FOR_REQUIRE, "");
}
