import { pay } from "shop";

pay();
