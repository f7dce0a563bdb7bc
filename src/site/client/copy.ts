// A button on each block of code. Of a session it copies what is typed, without prompts and output.

export function offerCopies(within: ParentNode): void {
  // Pages that are served over plain HTTP have no clipboard.
  if (!navigator.clipboard) return;
  for (const block of within.querySelectorAll<HTMLElement>("[data-copy], .prose pre:not(.declaration, .mermaid)")) {
    if (block.querySelector(".copy")) continue;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "copy" });
    const label = (text: string): void => button.replaceChildren(text);
    const words = block.dataset.copy ? "Copy import" : "Copy";
    button.ariaLive = "polite";
    label(words);
    button.addEventListener("click", async () => {
      const copied = navigator.clipboard.writeText(block.dataset.copy ?? typedIn(block));
      label(
        await copied.then(
          () => "Copied",
          () => "Not copied",
        ),
      );
      setTimeout(label, 2000, words);
    });
    block.prepend(button);
  }
}

function typedIn(block: HTMLElement): string {
  const copy = block.cloneNode(true) as HTMLElement;
  for (const part of copy.querySelectorAll(".copy, .tp, .to")) part.remove();
  return (copy.textContent ?? "").trimEnd();
}
