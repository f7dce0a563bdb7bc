import { beforeAll, expect, test } from "vitest";
import { searcherOf } from "../site/names.ts";
import { changebook } from "../support/cli.ts";
import { scratchFolder } from "../support/folders.ts";
import { wheel } from "../support/wheels.ts";

const API = "pulumi-kubernetes/api/pulumi_kubernetes.";
let index: ReturnType<typeof searcherOf>;

beforeAll(async () => {
  const content = scratchFolder();
  const wheels = ["4.29.0", "4.30.0"].map((version) => wheel("pulumi-kubernetes", version));
  const { status, stderr } = await changebook(["ingest", ...wheels, "--content", content]);
  expect(status, stderr).toBe(0);
  index = searcherOf(content);
});

test.each([
  ["Pod", "core.v1.Pod/"],
  ["core.v1.Pod", "core.v1.Pod/"],
  ["PodSpec", "core.v1.PodSpec/"],
  ["cluster_identifier", "Provider/#input-cluster_identifier"],
  ["clusterIdentifier", "Provider/#input-cluster_identifier"],
  ["Deployment", "apps.v1.Deployment/"],
  ["CronJob", "batch.v1.CronJob/"],
  ["HorizontalPodAutoscaler", "autoscaling.v2.HorizontalPodAutoscaler/"],
  ["eDployment", "apps.v1.Deployment/"],
  ["oPd", "core.v1.Pod/"],
  ["Servce", "core.v1.Service/"],
  ["xlusterIdentifier", "Provider/#input-cluster_identifier"],
])("%s gives %s first, for under 40 kB", async (query, page) => {
  const { paths, bytes } = await index.search(query);
  expect(paths[0]).toBe(API + page);
  expect(bytes).toBeLessThan(40_000);
});

test.each([
  ["core.v1.WorkloadReference", "core.v1.WorkloadReference/"],
  ["PodSpec.workloadRef", "core.v1.PodSpec/#input-workload_ref"],
])("%s, which was removed, is found and marked", async (query, page) => {
  expect((await index.search(query)).results[0]).toMatchObject({ path: API + page, mark: "removed in 4.30.0" });
});

test("every resource comes first by its path, and is found with its first two letters swapped", async () => {
  const resources = index.findables.filter(({ label }) => label === "resource");
  expect(resources.length).toBeGreaterThan(200);
  for (const { owner, name, path } of resources) {
    expect((await index.search(`${owner}.${name}`)).paths[0]).toBe(path);
    expect((await index.search(name[1] + name[0] + name.slice(2))).paths, name).toContain(path);
  }
});
