// The guide's web worker. It is compiled with the command line, so the dev server and a build serve the same file.
import { buildGuide } from "./guide.ts";
import { type Library, openLibrary } from "./library.ts";
import type { Answer, Guide, Question } from "./messages.ts";
import { type NetChange, netChange } from "./net-change.ts";

let library: Library | undefined;
let last: NetChange | undefined;
let latestTurn = 0;
let queue = Promise.resolve();

async function read(url: string): Promise<unknown> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered with status ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).json();
}

async function answer(question: Question): Promise<Guide> {
  const { folder, index } = question.setup;
  library ??= await openLibrary((file) => read(folder + file), index);
  const { versions } = library.index;
  const [from, to] = [versions.indexOf(question.from), versions.indexOf(question.to)];
  if (last?.from !== from || last.to !== to) last = await netChange(library, from, to);
  return buildGuide(library, last, question);
}

addEventListener("message", ({ data: { turn, question } }: MessageEvent<{ turn: number; question: Question }>) => {
  latestTurn = turn;
  queue = queue.then(async () => {
    // Arrow keys in a list of versions ask many questions, and only the last matters.
    await new Promise((resume) => setTimeout(resume));
    if (turn !== latestTurn) return;
    const reply: Answer = await answer(question).then(
      (guide) => ({ turn, guide }),
      (error: unknown) => ({ turn, failure: error instanceof Error ? error.message : String(error) }),
    );
    postMessage(reply);
  });
});
