// The evidence for a successor, in the order in which it is trusted.

import type { Bullet } from "../../model/change.ts";
import { lastPart } from "../../model/id.ts";
import { perObject } from "../../model/memoized.ts";
import { groupBy } from "../../model/order.ts";
import type { Member } from "../../model/symbol.ts";
import type { Edge } from "../edge.ts";
import type { Trace } from "../evidence.ts";
import { listPaths } from "../paths.ts";
import { only } from "../successors.ts";
import { looksRenamed, meansTheSame, sharesWord } from "./fit.ts";
import { findPointers, givesAdvice, type Mention, type Pointer } from "./pointers.ts";
import type { Candidate, Slot } from "./slot.ts";

/** What one piece of evidence says. */
export interface Lead {
  /** Missing where it names nothing that the new release offers. */
  candidate?: Candidate;
  /** It names this one successor, and says nothing of a difference. */
  isPlain?: boolean;
  /** Nobody said so: it only looks like the old thing. */
  isGuess?: boolean;
  /** How the maintainers wrote its use, where that is more than the name. */
  expression?: string;
  /** Their words, where those can be followed though they lead to no candidate. */
  words?: string;
}

/** Words with which a text warns that the successor is not quite the same. */
const HEDGE =
  /\b(?:inver[st]|opposite|negat|revers|milli|seconds|but (?!will|it will|is still)|however|note that|unlike|differ|except\b|drop-in|semantic|convert|multipl[yi])/i;

/** A rename of a rename of a rename… ends somewhere, unless the evidence goes in a circle. */
const LONGEST_CHAIN = 8;

type Cited = Pointer & { bullet: Bullet };

/** By the last part of each name that they lead away from. */
const indexPointers = perObject((bullets: Bullet[]) => {
  const cited = bullets.flatMap((bullet) =>
    findPointers(bullet.text).map((pointer): Cited => {
      // Below "Migrating `send`", the text need not name `send` again.
      const named = bullet.kind === "note" ? [...(bullet.heading ?? "").matchAll(/`([\w$.]+)[()]*`/g)] : [];
      return { ...pointer, from: [...pointer.from, ...named.map(([, name = ""]) => ({ name }))], bullet };
    }),
  );
  const uses = cited.flatMap((one) => one.from.map(({ name }) => ({ name: lastPart(name), one })));
  return groupBy(uses, ({ name }) => name);
});

/** All but a sibling's successor and a likeness of shape, which come after these. */
export function* listLeads(slot: Slot, subject: string, edge: Edge): Iterable<Lead> {
  const { old, place } = slot;
  const written = (kind: Bullet["kind"]): Lead[] =>
    citing(old.name, edge)
      .filter(({ bullet }) => bullet.kind === kind)
      .flatMap((pointer) => followPointer(pointer, pointer.bullet.text, slot, subject, edge) ?? []);
  yield* written("note");

  const trace = findTrace(slot, subject, edge);
  for (const notice of [old.deprecated, trace?.notice]) if (notice) yield readNotice(notice, slot, subject, edge);
  if (trace?.successor) yield follow(trace.successor, trace.certain === true, slot, subject, edge);

  yield* written("changelog");
  // The docs of what holds it often keep a changelog of their own.
  const docs =
    (old === place.symbol ? undefined : place.parameter ? place.member?.docs : undefined) ?? place.symbol.docs;
  if (old !== place.symbol && docs?.includes(old.name)) {
    for (const paragraph of docs.split(/\n\s*\n/).filter((text) => text.includes(old.name)))
      yield* findPointers(paragraph).flatMap((pointer) => followPointer(pointer, paragraph, slot, subject, edge) ?? []);
  }
  if (old.forwardsTo) yield follow(old.forwardsTo, true, slot, subject, edge);
}

/** The one new parameter or member that is documented as the old one was, or else that stands in its place. */
export function findLookalike({ old, place, neighbours: { before, after }, find }: Slot): Candidate | undefined {
  const onlyIn = (own: Member[], other: Member[]): Member[] =>
    own.filter(({ name }) => !other.some((one) => one.name === name));
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  const next = only(come.filter((one) => one.kind === old.kind && meansTheSame(old, one)));
  if (next) return only(before.filter((one) => meansTheSame(one, next))) && find(next.name);
  const sole = place.parameter && only(gone) && only(come);
  return sole && looksRenamed(old, sole) ? find(sole.name) : undefined;
}

/** A symbol's id may have changed on the way, so each of its paths is tried. */
export function findTrace({ place }: Slot, subject: string, { evidence }: Edge): Trace | undefined {
  const rest = subject.slice(place.path.length);
  const paths = [place.path, ...listPaths(place.old?.symbol ?? place.symbol)];
  return paths.map((path) => evidence.trace?.(path + rest)).find(Boolean);
}

export function readNotice(notice: string, slot: Slot, subject: string, edge: Edge, hops = 0): Lead {
  const leads = findPointers(notice).map((pointer) => {
    const isAboutIt = pointer.from.some(({ name }) => slot.isCalled(name));
    const from = isAboutIt ? pointer.from : [{ name: slot.old.name }];
    return followPointer({ ...pointer, from }, notice, slot, subject, edge, hops) ?? {};
  });
  const found = leads.filter(({ candidate }) => candidate);
  if (found[0]) return { ...found[0], isPlain: found[0].isPlain && leads.length === 1 };
  const canBeFollowed = leads.length > 0 ? leads.some(({ words }) => words) : givesAdvice(notice);
  return canBeFollowed ? { words: notice } : {};
}

function citing(name: string, { evidence: { bullets } }: Edge): Cited[] {
  return (
    (bullets &&
      indexPointers(bullets)
        .get(name)
        ?.map(({ one }) => one)) ??
    []
  );
}

/** Nothing where the pointer is about something else. `passage` is the text around it. */
function followPointer(
  { from, to, text }: Pointer,
  passage: string,
  slot: Slot,
  subject: string,
  edge: Edge,
  hops = 0,
): Lead | undefined {
  const gone = from.filter(({ name }) => slot.isGone(name));
  const at = gone.findIndex(({ name }) => slot.isCalled(name));
  if (at < 0) return undefined;
  const olds = new Set(gone.map(({ name }) => lastPart(name))).size;
  // "`a` and `b` are now `c` and `d`."
  const mentions: Mention[] = olds > 1 && gone.length === to.length ? to.slice(at, at + 1) : to;
  // A notice on a whole module may name the successor of each thing in it.
  const likeness = ({ name }: Mention): number => Number(sharesWord(lastPart(name), slot.old.name));
  const isPlain = mentions.length === 1 && (olds === 1 || olds === to.length) && !HEDGE.test(passage);
  for (const { name, expression } of mentions.toSorted((a, b) => likeness(b) - likeness(a))) {
    const lead = follow(name, isPlain && !expression && !gone[at]?.expression, slot, subject, edge, hops);
    if (lead.candidate)
      return { ...lead, expression: lead.candidate.next.name === lastPart(name) ? expression : undefined };
  }
  const isStale = mentions.some(({ name }) => slot.isGone(name) || slot.find(name));
  return isStale || !givesAdvice(text) ? {} : { words: text };
}

/** From a name to what the new release offers for it, through later renames and deprecations. */
export function follow(name: string, isPlain: boolean, slot: Slot, subject: string, edge: Edge, hops = 0): Lead {
  if (hops > LONGEST_CHAIN) return {};
  const candidate = slot.find(name);
  if (candidate && candidate.notice === undefined) return { candidate, isPlain };
  const onward = (lead: Lead): Lead => (lead.candidate ? { ...lead, isPlain: isPlain && lead.isPlain } : {});
  const passed: Slot = {
    ...slot,
    isCalled: (other) => lastPart(other) === lastPart(name),
    isGone: (other) => lastPart(other) === lastPart(name),
    old: { ...slot.old, name: lastPart(name) },
  };
  if (candidate) return onward(readNotice(candidate.notice ?? "", passed, subject, edge, hops + 1));
  const beside = subject.slice(0, -slot.old.name.length) + lastPart(name);
  const trace = edge.evidence.trace?.(name) ?? edge.evidence.trace?.(beside);
  if (trace?.successor) return onward(follow(trace.successor, trace.certain === true, passed, beside, edge, hops + 1));
  const leads = citing(lastPart(name), edge).map(
    (pointer) => followPointer(pointer, pointer.bullet.text, passed, beside, edge, hops + 1) ?? {},
  );
  return onward(leads.find((lead) => lead.candidate) ?? {});
}
