import { search } from "shop";

search("tea", 10);
