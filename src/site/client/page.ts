// All that a page loads at first. It reads just as well without it.
const button = document.querySelector<HTMLButtonElement>("#search-button");

async function search(): Promise<void> {
  const { openSearch } = await import("./dialog.ts");
  openSearch({ base: button?.dataset.base ?? "/", index: button?.dataset.index ?? "/" });
}

if (button) button.hidden = false;
button?.addEventListener("click", search);

document.addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  const typing = event.target instanceof HTMLInputElement;
  if (event.altKey || !(command ? event.key === "k" : event.key === "/" && !typing)) return;
  event.preventDefault();
  void search();
});

const sidebar = document.querySelector<HTMLElement>(".sidebar");
const current = sidebar?.querySelector<HTMLElement>("[aria-current]");
if (sidebar && current) sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 2;

export {};
