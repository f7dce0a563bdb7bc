/** Keeps the parts of languages that load on demand out of a bundle for the browser, since they may need Node. */
export const withoutLazyParts = {
  name: "without-lazy-parts",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^/ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined)),
};
