import { Till } from "shop";

new Till().open();
