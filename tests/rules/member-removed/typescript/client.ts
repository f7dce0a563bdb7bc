import { open } from "shop";

open({ coupon: "TEA" }).clear();
