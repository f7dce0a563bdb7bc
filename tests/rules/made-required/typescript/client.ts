import { ship } from "shop";

ship();
