import * as z from "zod";
import { RULES } from "../compare/rules/index.ts";
import { text } from "./values.ts";

const ruleSeverity = z
  .enum(["breaking", "caution", "compatible"], { error: "must be breaking, caution or compatible" })
  .optional()
  .meta({ id: "severity" });

const fingerprint = z
  .string()
  .trim()
  .regex(/^[0-9a-fA-F]{12}$/, { error: "must be a fingerprint of 12 hex digits" });

const acceptance = z.strictObject({
  id: z
    .union([fingerprint, z.array(fingerprint).min(1)], {
      error: "must be a fingerprint of 12 hex digits, or a list of them",
    })
    .describe("The fingerprint that `changebook check` prints, or a list of them."),
  reason: z
    .string({ error: "must say why the break is accepted" })
    .trim()
    .min(1, { error: "must say why the break is accepted" })
    .describe("Why, in plain text. The site shows it."),
  package: text.optional().describe("The package that it is about. Default: any."),
  release: z
    .string({ error: "must be a version" })
    .trim()
    .regex(/^[vV]?\d/, { error: "must be a version" })
    .optional()
    .describe("The release that it is about. Without one, it is reported as stale once that release is out."),
});

/** `check` in the config. */
export const CHECK = z
  .strictObject({
    exempt: z
      .strictObject({
        stability: z
          .array(z.enum(["alpha", "beta", "experimental"], { error: "must be alpha, beta or experimental" }))
          .optional()
          .describe("APIs that the old release marks so."),
        paths: z
          .array(text)
          .optional()
          .describe("APIs at or below these paths, such as shop.labs. A * stands for any text."),
      })
      .optional()
      .describe("Unstable APIs, which may change in any release."),
    rules: z
      .strictObject(Object.fromEntries(RULES.map(({ id }) => [id, ruleSeverity])))
      .optional()
      .describe("The severity that a rule has for the gate, by the rule's id."),
    accept: z.array(acceptance).optional().describe("Breaks that the version number need not answer for."),
    typeBreaks: z
      .enum(["fail", "allow"], { error: "must be fail or allow" })
      .optional()
      .describe("Whether a break that only a type checker sees counts against the version. Default: fail."),
    unannounced: z
      .enum(["warn", "fail"], { error: "must be warn or fail" })
      .optional()
      .describe("Whether a break that the written notes never name fails the gate. Default: warn."),
  })
  .describe("How `changebook check` judges a release.");
