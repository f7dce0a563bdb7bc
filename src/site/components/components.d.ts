// For `tsc`, which cannot read a component. `astro-check` can.
declare module "*.astro" {
  const component: Parameters<import("@astrojs/runtime/render").Renderer["renderToString"]>[0];
  export default component;
}
