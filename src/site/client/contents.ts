// Marks the line of the table of contents that is being read. Pages replace their markup, so it is looked up each time.

/** A heading counts as reached when it is this near the top of the window, in pixels. */
const REACHED = 140;

let waiting = false;

function markContents(): void {
  waiting = false;
  const list = document.querySelector<HTMLElement>(".toc > div");
  if (!list) return;
  const links = [...list.querySelectorAll("a")];
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const reached = links.filter((link) => {
    const id = link.getAttribute("href")?.slice(1) ?? "";
    const [box] = document.getElementById(id)?.getClientRects() ?? [];
    return box && box.top <= (isAtEnd ? innerHeight : REACHED);
  });
  // The last headings never get to the top, so there the one that was asked for counts.
  const current = (isAtEnd && reached.find(({ hash }) => hash === location.hash)) || reached.at(-1);
  for (const link of links) link.ariaCurrent = link === current ? "location" : null;
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

addEventListener("scroll", () => {
  if (!waiting) requestAnimationFrame(markContents);
  waiting = true;
});
markContents();

export {};
