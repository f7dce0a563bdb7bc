// A link to a nested field opens the folds around it, which not every browser does by itself, and says where it is.

function unfold(): void {
  const target = location.hash ? document.getElementById(location.hash.slice(1)) : null;
  if (!target?.closest(".inline")) return;
  const names: string[] = [];
  for (let around = target.parentElement; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
    if (around.matches(".field")) names.unshift(around.querySelector(":scope > * > .field-name")?.textContent ?? "");
  }
  if (names.some(Boolean)) target.dataset.path = `in ${names.filter(Boolean).join(" › ")}`;
  target.scrollIntoView();
}

unfold();
addEventListener("hashchange", unfold);

export {};
