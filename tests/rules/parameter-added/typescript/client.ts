import { search } from "shop";

search("tea");
