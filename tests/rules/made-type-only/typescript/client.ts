import { Basket, type Item } from "shop";

const item: Item = { sku: "a" };
new Basket();
