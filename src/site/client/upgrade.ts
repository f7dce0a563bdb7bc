// The upgrade guide's page. The URL holds the question, and a worker finds the answer.
import type { Answer, Guide, Question, Setup } from "../upgrade/messages.ts";
import { make } from "./make.ts";
import { renderSections, renderSpans } from "./upgrade-entries.ts";

const FIELDS = ["from", "to", "namespace", "severity", "stability"] as const;

type Choice = Record<(typeof FIELDS)[number], string>;

export function openGuide(root: HTMLElement): void {
  const setup = JSON.parse(root.dataset.setup ?? "") as Setup;
  const [form, status, body] = ["form", "[role=status]", ".guide"].map((part) => root.querySelector(part));
  if (!(form instanceof HTMLFormElement) || !status || !body) return;
  const select = (name: keyof Choice): HTMLSelectElement => form.elements.namedItem(name) as HTMLSelectElement;
  let worker: Worker | undefined;
  let turn = 0;
  let asked: string | undefined;
  const [heading, siteTitle] = [document.querySelector("h1"), document.title];
  // The guide is not there yet when a browser would put the reader back, so the place is kept with the step.
  history.scrollRestoration = "manual";
  const keepPlace = (): void => {
    if (body.childElementCount > 0 && location.search === asked) history.replaceState({ top: scrollY }, "");
  };
  addEventListener("pagehide", keepPlace);
  addEventListener("click", keepPlace, true);
  const goToPlace = (): void => {
    const target = document.getElementById(location.hash.slice(1));
    target?.closest("details")?.setAttribute("open", "");
    if (typeof history.state?.top === "number") scrollTo({ top: history.state.top, behavior: "instant" });
    else target?.scrollIntoView();
  };

  const show = (lines: Node[], content: Node[] = []): void => {
    status.replaceChildren(...lines);
    body.replaceChildren(...content);
  };
  const listNamespaces = (ids: string[], chosen: string): void => {
    const options = [...new Set([...ids, chosen])].filter(Boolean).map((id) => new Option(id, id));
    select("namespace").replaceChildren(new Option("All", ""), ...options);
    select("namespace").value = chosen;
  };
  const fail = (cause: string): void => {
    worker?.terminate();
    worker = undefined;
    const advice = "Check your connection. If the site has been rebuilt since you opened it, reload the page.";
    const again = make("button", { type: "button", onclick: update }, "Try again");
    show([notice(`The guide could not be worked out: ${cause}. ${advice}`)], [again]);
  };

  function update(): void {
    asked = location.search;
    const choice = readChoice(setup);
    listNamespaces(
      [...select("namespace").options].map(({ value }) => value),
      choice.namespace,
    );
    for (const name of FIELDS) select(name).value = choice[name];
    for (const name of ["severity", "stability"] as const) {
      if (select(name).selectedIndex < 0) select(name).value = choice[name] = "";
    }
    turn++;
    const obstacle = obstacleTo(choice, setup);
    const title = obstacle ? "Upgrade guide" : `Upgrade ${setup.name} from ${choice.from} to ${choice.to}`;
    heading?.replaceChildren(title);
    document.title = obstacle ? siteTitle : title;
    if (obstacle) {
      show([notice(obstacle)]);
      return;
    }
    show([make("p", {}, `Comparing ${choice.from} with ${choice.to}…`)]);
    worker ??= new Worker(setup.worker);
    worker.onerror = () => fail("its script did not load");
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (data.turn !== turn) return;
      if ("failure" in data) return fail(data.failure);
      listNamespaces(data.guide.namespaces, choice.namespace);
      show(renderVerdict(data.guide, choice, setup), renderContent(data.guide, choice, setup));
      goToPlace();
    };
    worker.postMessage({ turn, question: { ...choice, setup } satisfies Question });
  }

  const go = (change: Partial<Choice>): void => {
    keepPlace();
    history.pushState(null, "", formatQuery({ ...readChoice(setup), ...change }));
    update();
  };
  for (const name of FIELDS) select(name).onchange = () => go({ [name]: select(name).value });
  form.querySelector("button")?.addEventListener("click", () => {
    const { from, to } = readChoice(setup);
    go({ from: to, to: from });
  });
  // A jump to a section is a step in the history too, and asks nothing new.
  addEventListener("popstate", () => (location.search === asked ? goToPlace() : update()));
  form.hidden = false;
  update();
}

/** What the URL asks. A missing end is the newest release, or the stable one before the other end. */
function readChoice({ releases, newest }: Setup): Choice {
  const query = new URLSearchParams(location.search);
  const version = (name: string): string | undefined => {
    // A `+` that was typed into the address arrives as a space.
    const given = query.get(name)?.trim().replaceAll(" ", "+");
    const spellings = [given, given?.replace(/^v/i, "")];
    const exact = spellings.find((one) => releases.some((release) => release.version === one));
    // `0.25` is a line of releases. Starting from its first and ending at its last leaves no change out.
    const line = releases.filter((one) => !one.prerelease && one.version.startsWith(`${spellings[1]}.`));
    return exact ?? line.at(name === "from" ? 0 : -1)?.version ?? (given || undefined);
  };
  const to = version("to") ?? newest;
  const earlier = releases.slice(
    0,
    Math.max(
      releases.findIndex((release) => release.version === to),
      1,
    ),
  );
  const previous = earlier.findLast(({ prerelease }) => !prerelease) ?? earlier.at(-1);
  return {
    from: version("from") ?? previous?.version ?? to,
    to,
    namespace: query.get("namespace") ?? "",
    severity: query.get("severity") ?? "",
    stability: query.get("stability") ?? "",
  };
}

function formatQuery(choice: Partial<Choice>): string {
  return `?${new URLSearchParams(Object.entries(choice).filter(([, value]) => value))}`;
}

function obstacleTo({ from, to }: Choice, { releases, partial }: Setup): string | undefined {
  const unknown = [from, to].find((version) => !releases.some((release) => release.version === version));
  if (unknown === undefined) return from === to ? `Both ends are ${from}. Pick two different releases.` : undefined;
  return partial.includes(unknown)
    ? `Only part of ${unknown} is stored, so it cannot be compared. Pick a release from the list.`
    : `This site has no release ${unknown}. Pick one from the list.`;
}

function renderVerdict(guide: Guide, { from, to }: Choice, { releases }: Setup): Node[] {
  const [start = 0, end = 0] = [from, to].map((one) => releases.findIndex(({ version }) => version === one));
  const shown = guide.sections.flatMap(({ entries }) => entries).length;
  const downgrade = `This is a downgrade: ${to} is older than ${from}. What was added since then is listed as removed.`;
  return [
    ...(end < start ? [notice(downgrade)] : []),
    make("p", { className: "outcome" }, make("strong", {}, `${from} → ${to}:`), ` ${guide.summary}`),
    ...guide.flags.map((flag) => notice(...renderSpans(flag))),
    ...(end > start ? renderReach(releases, start, to) : []),
    ...(guide.filtered
      ? [make("p", { className: "note" }, `The filters leave ${shown === 1 ? "1 entry" : `${shown || "no"} entries`}.`)]
      : []),
  ];
}

function renderReach(releases: Setup["releases"], start: number, to: string): Node[] {
  const { version: from, reach } = releases[start] ?? {};
  if (!reach) return [make("p", {}, `No later stable release can be reached from ${from} without a break.`)];
  const link = reach === to ? reach : make("a", { href: formatQuery({ from, to: reach }) }, reach);
  return [make("p", {}, `The newest stable release that ${from} can reach with no break found is `, link, ".")];
}

function renderContent(guide: Guide, { from, to }: Choice, { slug }: Setup): Node[] {
  if (guide.sections.length + guide.written.length === 0) return [];
  const copy = make("button", { type: "button", ariaLive: "polite" }, "Copy as Markdown");
  const save = make("button", { type: "button" }, "Save the JSON report");
  const actions = make("div", { className: "actions" }, copy, save);
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(guide.markdown);
      copy.textContent = "Copied";
      setTimeout(() => copy.replaceChildren("Copy as Markdown"), 2000);
    } catch {
      // A site served over plain HTTP has no clipboard, so the reader copies by hand.
      const text = make("textarea", { value: guide.markdown, readOnly: true, ariaLabel: "The guide as Markdown" });
      actions.replaceChildren(copy, save, text);
      text.select();
    }
  };
  save.onclick = () => {
    const href = URL.createObjectURL(new Blob([guide.json], { type: "application/json" }));
    make("a", { href, download: `${slug}-${from}-${to}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return [actions, ...renderSections(guide)];
}

function notice(...words: (Node | string)[]): Node {
  return make("p", { className: "notice" }, ...words);
}
