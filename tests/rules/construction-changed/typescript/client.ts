import { Safe, Till } from "shop";

new Till();
new Safe();
