import axe from "axe-core";
import { expect } from "vitest";

/** Runs a visit, which must log no error and ask no other host for anything. */
export async function visitUrl(browser, url, visit, options = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  await context.route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  try {
    await page.goto(url);
    await visit(page);
    expect(faults).toEqual([]);
  } finally {
    await context.close();
  }
}

/** What axe finds, with every fold open. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    return window.axe.run({ resultTypes: ["violations"] });
  });
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
