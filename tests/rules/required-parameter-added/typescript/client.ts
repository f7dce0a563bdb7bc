import { ship } from "shop";

ship("tea");
