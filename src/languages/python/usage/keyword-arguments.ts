// A call can name its arguments, so a parameter is known by its name before its position.
import type { KeywordArguments } from "../../../impact/frontend.ts";

export const KEYWORD_ARGUMENTS: KeywordArguments = {
  spell: (name) => `${name}=`,
  findSuccessor(old, next, inPlace) {
    if (old.passing?.startsWith("rest")) return next?.parameters.find(({ passing }) => passing === old.passing);
    return old.passing === "position" ? (next?.parameters.find(({ name }) => name === old.name) ?? inPlace) : old;
  },
  isMeantFor(parameter, { keyword }, next, old, lands) {
    // An argument that merely slides into the place of a new parameter is not meant for it.
    const remains = !old?.passing?.startsWith("rest") && next.parameters.some(({ name }) => name === old?.name);
    return old?.name === parameter.name || (lands === parameter && (keyword !== undefined || !remains));
  },
  findOverride(parameter, base, own, inPlace) {
    const isRenamed = !base.some(({ name }) => name === inPlace?.name);
    return own.find(({ name }) => name === parameter.name) ?? (isRenamed ? inPlace : undefined);
  },
};
