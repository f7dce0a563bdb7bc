import { measure } from "./measure.ts";

const [before, after] = process.argv.slice(2);
if (before && after) process.stdout.write(`${JSON.stringify(await measure(before, after), null, 2)}\n`);
else {
  process.stderr.write("Usage: npm run measure:patches -- OLD NEW (two wheels or two npm tarballs)\n");
  process.exitCode = 2;
}
