import { pay, wrap } from "shop";

pay();
wrap("tea");
