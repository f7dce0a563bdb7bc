type Rgb = number[];

/** WCAG's level AA for text. */
const READABLE = 4.5;

/** `paper` is as in tokens.css. `hardest` is nearer to mid-grey than any background on which the theme shows a link. */
const THEMES = {
  light: { paper: "#ffffff", hardest: "#e4e4e4", toward: "#000000" },
  dark: { paper: "#14171c", hardest: "#333333", toward: "#ffffff" },
};

/** The colour as a theme can use it for text, changed no more than it must be, and a tint to set behind it. */
export function computeAccent(color: string, theme: keyof typeof THEMES): { link: string; wash: string } {
  const { paper, hardest, toward } = THEMES[theme];
  const shades = Array.from({ length: 101 }, (_, percent) => mix(color, toward, percent / 100));
  const link = shades.find((shade) => contrast(shade, hardest) >= READABLE) ?? toward;
  return { link, wash: mix(paper, link, 0.1) };
}

/** Its selector outweighs that of tokens.css, so the order of the two does not matter. */
export function accentCss(color: string): string {
  const [light, dark] = [computeAccent(color, "light"), computeAccent(color, "dark")];
  return `html:root{--link:light-dark(${light.link},${dark.link});--link-wash:light-dark(${light.wash},${dark.wash})}`;
}

export function contrast(a: string, b: string): number {
  const [one, other] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(one / other, other / one);
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = parseRgb(color).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function mix(from: string, to: string, share: number): string {
  const target = parseRgb(to);
  const channels = parseRgb(from).map((channel, at) => Math.round(channel + ((target[at] ?? 0) - channel) * share));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function parseRgb(color: string): Rgb {
  const digits = color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}
