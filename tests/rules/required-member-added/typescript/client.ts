import { pay } from "shop";

pay({ item: "tea", count: 1 });
