import { add } from "shop";

add("2");
