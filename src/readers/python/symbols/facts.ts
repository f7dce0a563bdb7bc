export { flag, nonEmpty, withoutUndefined } from "../../../model/facts.ts";
