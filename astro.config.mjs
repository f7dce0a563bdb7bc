import { defineConfig } from "astro/config";
import changebook from "changebook/astro";

export default defineConfig({
  integrations: [changebook()],
});
