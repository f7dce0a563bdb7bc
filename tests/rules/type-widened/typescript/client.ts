import { find } from "shop";

find().trim();
