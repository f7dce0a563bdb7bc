import { find } from "shop";

find(1);
