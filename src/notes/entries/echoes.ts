// A cause swallows its echoes. Each function here names the cause of a change group, if it knows one.
import { baseKey, listAncestors } from "../../compare/ancestors.ts";
import { known } from "../../compare/delta.ts";
import type { Edge } from "../../compare/edge.ts";
import { buildTarget } from "../../compare/wording.ts";
import type { Target } from "../../model/change.ts";
import { isDotted, parentPath } from "../../model/id.ts";
import { groupBy } from "../../model/order.ts";
import { familyOf } from "../../model/symbol.ts";
import { referencesIn } from "../../model/type.ts";
import { plumbing, shift } from "./call-echoes.ts";
import { type ChangeGroup, familyAt, type Scene, slotOf, topicOf } from "./change-group.ts";
import { supportedBy } from "./support.ts";

type CauseOf = (echo: ChangeGroup, scene: Scene) => ChangeGroup | undefined;

const CAUSES: CauseOf[] = [
  rename,
  companion,
  (echo, scene) => scene.supported.get(echo),
  removedType,
  base,
  shift,
  plumbing,
  sameSlot,
];

export function swallowEchoes(changeGroups: ChangeGroup[], edge: Edge): ChangeGroup[] {
  const scene = buildScene(changeGroups, edge);
  const causes = new Map<ChangeGroup, ChangeGroup>();
  const rootOf = (changeGroup: ChangeGroup): ChangeGroup => {
    const cause = causes.get(changeGroup);
    return cause ? rootOf(cause) : changeGroup;
  };
  for (const causeOf of CAUSES) {
    for (const echo of changeGroups) {
      const cause = causes.has(echo) ? undefined : causeOf(echo, scene);
      if (cause && rootOf(cause) !== echo) causes.set(echo, cause);
    }
  }
  for (const echo of changeGroups) if (causes.has(echo)) rootOf(echo).echoes.push(echo);
  return changeGroups.filter((changeGroup) => !causes.has(changeGroup));
}

function buildScene(changeGroups: ChangeGroup[], edge: Edge): Scene {
  const families = groupBy(changeGroups, ({ lead }) => familyAt(lead));
  const symbols = new Map<string, ChangeGroup>();
  const renames = new Map<string, ChangeGroup>();
  for (const changeGroup of changeGroups) {
    for (const finding of changeGroup.findings) {
      if (finding.delta.facet === "symbol") symbols.set(`${topicOf(finding)} ${finding.delta.subject}`, changeGroup);
      if (finding.renamedTo) renames.set(targetKey(finding.renamedTo), changeGroup);
    }
  }
  return {
    edge,
    within: (family) => families.get(family) ?? [],
    removalOf: (id) => symbols.get(`removed ${id}`),
    renameOnto: (target) => renames.get(targetKey(target)),
    supported: supportedBy(changeGroups),
  };
}

function targetKey({ symbol, member, parameter, field }: Target): string {
  return JSON.stringify([symbol, member, parameter, field]);
}

/** The new name of something renamed. */
function rename({ lead, findings }: ChangeGroup, scene: Scene): ChangeGroup | undefined {
  if (topicOf(lead) !== "added") return undefined;
  const targets = findings.flatMap(({ delta: { place } }) => (place ? buildTarget(place) : []));
  return targets.map(scene.renameOnto).find(Boolean);
}

/** `PodList` comes and goes with `Pod`, and a nested class with the class around it. */
function companion({ lead }: ChangeGroup, scene: Scene): ChangeGroup | undefined {
  if (lead.delta.facet !== "symbol") return undefined;
  const { twin, name, id } = lead.delta.place.symbol;
  const family = twin?.companionOf ?? (name !== id && isDotted(name) ? parentPath(id) : undefined);
  return scene.within(family ?? "").find((other) => other.lead.rule === lead.rule);
}

/** What held or extended a symbol that is gone, where that symbol is more than a supporting type. */
function removedType({ lead }: ChangeGroup, scene: Scene): ChangeGroup | undefined {
  const { delta } = lead;
  const held =
    (delta.facet === "member" || delta.facet === "parameter") && topicOf(lead) === "removed"
      ? known(delta.before)?.type
      : undefined;
  const type = delta.facet === "base" || delta.facet === "type" ? known(delta.before) : held;
  return referencesIn(type)
    .map(scene.removalOf)
    .find((cause) => cause && Boolean(held) !== Boolean(cause.lead.renamedTo) && !scene.supported.has(cause));
}

/** Members that came or went with a base class. */
function base({ lead }: ChangeGroup, scene: Scene): ChangeGroup | undefined {
  const { delta } = lead;
  const declarer = delta.facet === "member" ? delta.place.member?.inheritedFrom : undefined;
  if (declarer === undefined) return undefined;
  const [end, snapshot] =
    topicOf(lead) === "added" ? (["after", scene.edge.after] as const) : (["before", scene.edge.before] as const);
  return scene.within(familyAt(lead)).find(({ lead: { delta: other } }) => {
    const type = other.facet === "base" ? known(other[end]) : undefined;
    const symbol = type && snapshot.symbols.get(baseKey(type));
    return (
      symbol &&
      (familyOf(symbol) === declarer || listAncestors(symbol, snapshot, scene.edge.language.semantics).has(declarer))
    );
  });
}

/** In the order in which they speak for a slot that had several of them. */
const SLOT_TOPICS = [
  "removed",
  "added",
  "kind",
  "required",
  "async",
  "type",
  "overload",
  "value",
  "deprecated",
  "stability",
  "docs",
];

/** Several edits to one slot are one change group, but a deprecation always keeps its own line. */
function sameSlot(echo: ChangeGroup, scene: Scene): ChangeGroup | undefined {
  const rank = ({ lead }: ChangeGroup): number => (lead.sweep ? -1 : SLOT_TOPICS.indexOf(topicOf(lead)));
  if (rank(echo) < 2 || topicOf(echo.lead) === "deprecated") return undefined;
  const breaks = ({ lead }: ChangeGroup): boolean => lead.severity === "breaking";
  return scene
    .within(familyAt(echo.lead))
    .filter((other) => slotOf(other.lead) === slotOf(echo.lead) && rank(other) >= 2 && rank(other) < rank(echo))
    .filter((other) => breaks(other) || !breaks(echo))
    .sort((a, b) => rank(a) - rank(b))[0];
}
