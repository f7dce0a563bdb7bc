import { say } from "../../model/sentence.ts";
import { isPrerelease } from "../../model/version.ts";
import type { FlagRule } from "./flag.ts";

export const preRelease: FlagRule = {
  id: "pre-release",
  label: "pre-release",
  raise({ to }) {
    if (to === null || !isPrerelease(to)) return undefined;
    return say`${to} is a pre-release, so its API may change again before the stable one.`;
  },
};
