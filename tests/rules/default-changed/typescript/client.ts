import { open } from "shop";

open({});
