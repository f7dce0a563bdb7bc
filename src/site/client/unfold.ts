// A link to a nested field opens the folds around it, which not every browser does by itself.
function unfold(): void {
  const target = location.hash ? document.getElementById(location.hash.slice(1)) : null;
  let fold = target?.closest<HTMLDetailsElement>(".inline:not([open])");
  if (!fold) return;
  for (; fold; fold = fold.closest<HTMLDetailsElement>(".inline:not([open])")) fold.open = true;
  target?.scrollIntoView();
}

unfold();
addEventListener("hashchange", unfold);

export {};
