import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Problem } from "../model/problem.ts";
import { readMark } from "./host/mark.ts";
import { listen, type ReadFile, type Server, serveFiles } from "./host/server.ts";

export async function previewSite({ out, port }: { out: string; port?: number }): Promise<Server> {
  const mark = readMark(out);
  if (!mark) throw new Problem(`${out} holds no built site.`, "Run `changebook build` first.");
  const read: ReadFile = (path) => readFile(join(out, path)).catch(() => undefined);
  return listen(serveFiles(mark.base, read), read, mark.base, port);
}
