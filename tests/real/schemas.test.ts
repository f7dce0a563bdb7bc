import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { reportBetween, sharedFolder, wheel } from "../support/wheels.ts";

const samples = sharedFolder("samples");
const between = (folder, before, after) => reportBetween(join(samples, folder, before), join(samples, folder, after));
const subjects = ({ changes }, test) => [...new Set(changes.filter(test).map(({ subject }) => subject))].sort();
const breaks = (report) => subjects(report, ({ severity }) => severity === "breaking");
const added = (report) => subjects(report, ({ rule }) => rule.endsWith("-added"));

describe.skipIf(!samples)("published schemas", () => {
  it("pulumi-tls 5.0.0, whose wheel tells the same story", async () => {
    const schema = await between("pulumi/tls", "4.11.4.json", "5.0.0.json");
    expect(breaks(schema)).toEqual([
      "tls.CertRequest.keyAlgorithm",
      "tls.LocallySignedCert.caKeyAlgorithm",
      "tls.SelfSignedCert.keyAlgorithm",
    ]);
    expect(added(schema)).toEqual(["tls.PrivateKey.privateKeyPemPkcs8"]);
    const python = await reportBetween(wheel("pulumi-tls", "4.11.4"), wheel("pulumi-tls", "5.0.0"));
    const names = (report, ending) => {
      const found = subjects(report, ({ rule }) => new RegExp(`^(member|parameter|symbol)-${ending}$`).test(rule));
      return new Set(found.map((subject) => subject.replace(/^\w+\.|Args(?=\.)|\.get(?=\.)|_/g, "").toLowerCase()));
    };
    for (const ending of ["added", "removed"]) expect(names(python, ending)).toEqual(names(schema, ending));
  });

  it("a Pulumi schema that refers to another package", async () => {
    const report = await between("pulumi/kubernetes-coredns", "0.0.1-alpha.102.json", "0.0.1-alpha.102.json");
    expect(report).toMatchObject({ package: "kubernetes-coredns", to: "0.0.1a102", entries: [] });
  });

  it.each([
    ["openapi/twilio-events", "2.3.5.json", "2.4.0.json", "POST /v1/Subscriptions/{Sid} SinkSid"],
    [
      "openapi/twilio-messaging",
      "1.37.4.yaml",
      "1.38.0.yaml",
      "POST /v1/Services/{MessagingServiceSid}/Compliance/Usa2p MessageFlow",
    ],
    ["crd/gateway-api", "1.0.0", "1.1.0", "ReferenceGrant/v1alpha2"],
  ])("%s has one break", async (folder, before, after, subject) => {
    expect(breaks(await between(folder, before, after))).toEqual([subject]);
  });

  it("Gateway API 1.3.0", async () => {
    const report = await between("crd/gateway-api", "1.2.0", "1.3.0");
    expect(breaks(report)).toEqual([]);
    expect(added(report)).toContain("GRPCRoute/v1 spec.rules[].filters[].requestMirror.fraction");
    expect(subjects(report, ({ rule }) => rule === "constraint-relaxed")).toEqual([
      "GRPCRoute/v1 spec.rules[].matches",
    ]);
  });

  it("the Compose specification", async () => {
    const report = await between("jsonschema/compose", "2025-01-24.json", "2025-04-23.json");
    expect(breaks(report)).toEqual(["development.watch[].ignore", "service.volumes[].type", "service_hook.command"]);
    expect(added(report)).toEqual(expect.arrayContaining(["service.provider", "service.networks{}.gw_priority"]));
    expect(report.changes.find(({ subject }) => subject === "service.pull_policy").severity).toBe("compatible");
  });
});
