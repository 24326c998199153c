import { memoize } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Source } from "./node.ts";

/** As a parameter's default, in Vue's `withDefaults` or its declaration of a prop, and as Svelte 4 exports one. */
const DEFAULT =
  /(?:[{,]|export let)\s{0,20}([a-z]+)(?::? ?\w{0,40} =|:|: \{[^{}]{0,100}default:) ["'](\w+)["'](?! \|)/g;

/** The defaults that stand before a component's markup. A prop that has two there is a hole. */
const defaultsIn = query((_analysis, { text, facts: { elements } }: SourceFile) =>
  memoize((component: string | undefined): ReadonlyMap<string, string> => {
    const first = elements.findIndex((each) => each.component === component);
    const head = component ? text.slice(elements[first - 1]?.end, elements[first]?.start) : text;
    const defaults = new Map<string, string>();
    for (const [, name = "", value = ""] of head.matchAll(DEFAULT))
      defaults.set(name, (defaults.get(name) ?? value) === value ? value : HOLE);
    return defaults;
  }),
);

/** A prop of the component that a tag stands in: what its caller writes, or else its default. A hole if it is not known. */
export function propOf(analysis: Analysis, { file, index, caller }: Source, name: string): string | undefined {
  if (!caller) return HOLE;
  if (Object.hasOwn(caller.attributes, name)) return caller.attributes[name];
  return HOLE in caller.attributes ? HOLE : defaultsIn(analysis, file)(file.facts.elements[index]?.component).get(name);
}

/** With `data-variant={variant}` the attribute is that prop. */
export function mirroredProp(analysis: Analysis, source: Source, tag: string, attribute: string): string | undefined {
  const [, prop] = /^data-([a-z]+)$/.exec(attribute) ?? [];
  const isMirrored = tag.includes(`${attribute}={${prop}}`) || tag.includes(`:${attribute}="${prop}"`);
  return prop && isMirrored ? propOf(analysis, source, prop) : undefined;
}
