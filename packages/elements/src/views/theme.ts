/** Lets `--puzzle-NAME` set each colour of a picture. The defaults follow the page's `color-scheme`. */
export function themed<Colours extends Readonly<Record<string, string>>>(
  light: Colours,
  dark: Partial<Colours>,
): Colours {
  const entries = Object.entries(light).map(([name, colour]) => {
    const fallback = dark[name] ? `light-dark(${colour}, ${dark[name]})` : colour;
    return [name, `var(--puzzle-${name}, ${fallback})`];
  });
  return Object.fromEntries(entries) as Colours;
}
