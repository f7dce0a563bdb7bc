import { remove } from "shop";

remove(1);
