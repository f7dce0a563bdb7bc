// The echoes within one call.
import { known } from "../../compare/delta.ts";
import { type ChangeGroup, familyAt, type Scene } from "./change-group.ts";

/** Parameters pushed along by one that came, went or changed its place in the order. */
export function shift({ lead }: ChangeGroup, scene: Scene): ChangeGroup | undefined {
  const { delta } = lead;
  if (delta.facet !== "position") return undefined;
  const sameCall = scene.within(familyAt(lead)).flatMap((changeGroup) => {
    const finding = changeGroup.findings.find(
      ({ delta: { place } }) =>
        place?.parameter && place.symbol === delta.place.symbol && place.member?.name === delta.place.member?.name,
    );
    const place = finding?.delta.place;
    if (!finding || !place?.parameter || !place.call) return [];
    const { before, after } = place.call;
    const index = Math.max(after.parameters.indexOf(place.parameter), before.parameters.indexOf(place.parameter));
    const positional = place.parameter.passing === undefined || place.parameter.passing === "position";
    const pushes =
      finding.delta.facet === "parameter"
        ? positional
        : finding.delta.facet === "required" || finding.delta.facet === "passing";
    return pushes ? [{ changeGroup, index, direct: finding.delta.facet === "parameter" }] : [];
  });
  const reach = Math.max(known(delta.before) ?? 0, known(delta.after) ?? 0);
  const earlier = sameCall.filter(({ index, direct }) => direct && index <= reach).sort((a, b) => b.index - a.index);
  return (earlier[0] ?? sameCall.find(({ direct }) => !direct))?.changeGroup;
}

/** A resource's `args` turns required, or optional, with one of its inputs. */
export function plumbing({ lead }: ChangeGroup, scene: Scene): ChangeGroup | undefined {
  if (!lead.delta.place?.parameter?.plumbing || lead.delta.facet !== "required") return undefined;
  return scene.within(familyAt(lead)).find(({ findings }) =>
    findings.some(({ delta, severity }) => {
      const input = delta.place?.parameter;
      return (
        input &&
        !input.plumbing &&
        (delta.facet === "required" || delta.facet === "parameter") &&
        severity === lead.severity
      );
    }),
  );
}
