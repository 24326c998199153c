import type { Tag } from "./tags.ts";

/** HTML's index of elements, with the obsolete ones that browsers still style, and the roots of SVG and MathML. */
const NATIVE: ReadonlySet<string> = new Set(
  `a abbr address area article aside audio b base bdi bdo big blockquote body br button canvas caption center cite code col
  colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure font footer form h1 h2 h3
  h4 h5 h6 head header hgroup hr html i iframe img input ins kbd label legend li link main map mark marquee math menu meta
  meter nav noscript object ol optgroup option output p picture pre progress q rp rt ruby s samp script search section
  select slot small source span strike strong style sub summary sup svg table tbody td template textarea tfoot th thead
  time title tr track tt u ul var video wbr`.split(/\s+/),
);
const DEEPEST_DRAWING = 20;

/** To Vue a word that is no element names a component, so `modal` is `Modal`. */
export function asVueTakes({ name, parent }: Tag, tags: readonly Tag[]): string {
  if (NATIVE.has(name) || !/^[a-z]+$/.test(name) || parent === -1) return name;
  for (let at = tags[parent], up = 0; at && up < DEEPEST_DRAWING; at = tags[at.parent], up += 1)
    if (at.name === "svg" || at.name === "math") return name;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
