declare const mermaid: { initialize(options: object): void; run(): Promise<void> };

/** Until it is drawn, and if it cannot be, a diagram shows as its text. */
export function drawDiagrams(src: string): void {
  const script = Object.assign(document.createElement("script"), { src });
  script.addEventListener("load", () => {
    // Its colours are for a light page, which the style sheet gives it.
    mermaid.initialize({ startOnLoad: false, theme: "neutral", suppressErrorRendering: true });
    mermaid.run().catch(() => {});
  });
  document.head.append(script);
}
