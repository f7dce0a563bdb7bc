import { ship } from "shop";

ship("NO").tax.toFixed();
