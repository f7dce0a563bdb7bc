import type { Page } from "shop";

const page: Page<string> = { items: [] };
