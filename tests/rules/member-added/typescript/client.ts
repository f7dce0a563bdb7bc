import { open } from "shop";

open({ size: 1 }).add("tea");
