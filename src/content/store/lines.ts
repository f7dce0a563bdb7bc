// Facts as JSON Lines: {"symbol":"sdk.Client","part":".close","spans":[["1.0.0"]],"value":{…}}
import { memoized } from "../../model/memoized.ts";
import { byText, sortedByKey } from "../../model/order.ts";
import { addFact, type Facts, formatJson, TOPICS, type Topic } from "./facts.ts";
import { buildSpans, heldIn, type Span } from "./spans.ts";

type Line = Partial<Record<Topic, string>> & { part?: string; spans: Span[]; value: unknown };

/** Shard → its text, sorted so that the bytes depend on nothing but the facts. */
export function shardTexts(facts: Facts, bits: ReadonlyMap<string, bigint>): Map<string, string> {
  const shards = new Map<string, string>();
  const spansText = memoized((held: bigint) => JSON.stringify(buildSpans(held, bits)));
  for (const topic of TOPICS) {
    for (const [id, parts] of sortedByKey(facts[topic])) {
      for (const [part, values] of sortedByKey(parts)) {
        const key = `"${topic}":${JSON.stringify(id)}${part && `,"part":${JSON.stringify(part)}`}`;
        for (const fact of values.filter(({ held }) => held).sort((a, b) => byText(formatJson(a), formatJson(b)))) {
          const line = `{${key},"spans":${spansText(fact.held)},"value":${formatJson(fact)}}\n`;
          shards.set(fact.shard, (shards.get(fact.shard) ?? "") + line);
        }
      }
    }
  }
  return shards;
}

/** Throws where the line is not a fact. */
export function addLine(facts: Facts, shard: string, text: string, bits: ReadonlyMap<string, bigint>): void {
  const line = JSON.parse(text) as Line;
  const topic = TOPICS.find((name) => typeof line[name] === "string");
  if (!topic || !Array.isArray(line.spans) || line.value === undefined) throw new RangeError("it is not a fact");
  addFact(facts, topic, line[topic] ?? "", line.part ?? "", {
    shard,
    value: line.value,
    json: undefined,
    held: heldIn(line.spans, bits),
  });
}
