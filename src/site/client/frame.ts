// The theme switch, and on a phone the drawer that holds the sidebar.
import { remember } from "./remembered.ts";

const root = document.documentElement;
const theme = document.querySelector<HTMLElement>("#theme-button");
const menu = document.querySelector<HTMLElement>("#menu-button");

theme?.removeAttribute("hidden");
theme?.addEventListener("click", () => {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  remember("theme", root.dataset.theme);
});

function showDrawer(isOpen: boolean): void {
  menu?.setAttribute("aria-expanded", String(isOpen));
  if (isOpen) document.querySelector<HTMLElement>(".sidebar :is([aria-current], a)")?.focus();
}

menu?.removeAttribute("hidden");
menu?.addEventListener("click", () => showDrawer(menu.ariaExpanded !== "true"));
addEventListener("click", ({ target }) => {
  if (target instanceof Element && !target.closest(".sidebar, #menu-button")) showDrawer(false);
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || menu?.ariaExpanded !== "true") return;
  showDrawer(false);
  menu.focus();
});
