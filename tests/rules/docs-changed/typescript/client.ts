import { count } from "shop";

count();
