import * as z from "zod";

export const text = z.string().trim().min(1);

export const webAddress = z.url({ protocol: /^https?$/, error: "must be a URL such as https://example.com" });
