import type { Branch, Element, Prop } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { Caller, Source } from "./node.ts";

/** A spread, Svelte's `{name}`, and the directives that bind a prop under another name. */
const GIVES_ANY = /\ue000|^(v-bind|v-model|bind:)/;
const FALSY = /^(false|0|)$/;

/** What a tag makes of a prop: what it writes, or else the default. A hole if that is not known. */
export function valueOfProp({ attributes, spread }: Caller, { name, fallback, mayBeCast }: Prop): string | undefined {
  const names = Object.keys(attributes);
  const wanted = name.toLowerCase();
  const written = names.find((each) => each === wanted || (each.includes("-") && each.replaceAll("-", "") === wanted));
  if (written !== undefined) return mayBeCast && attributes[written] === "" ? HOLE : attributes[written];
  return spread !== "behaviour" && names.some((each) => GIVES_ANY.test(each)) ? HOLE : fallback;
}

/** Whether a tag puts its component in an arm. Undefined where it does not settle that. */
export function holdsFor(caller: Caller, { prop, arm, equals }: Branch): boolean | undefined {
  const value = prop ? valueOfProp(caller, prop) : HOLE;
  if (value?.includes(HOLE)) return undefined;
  if (typeof arm === "string") return value === arm;
  return arm === (equals === undefined ? value !== undefined && !FALSY.test(value) : value === equals);
}

/** The arms that a tag leaves open. Undefined if it rules one of them out. */
export function openArms(caller: Caller | undefined, when: readonly Branch[] = []): readonly Branch[] | undefined {
  if (!caller || when.length === 0) return when;
  const answers = when.map((branch) => holdsFor(caller, branch));
  return answers.includes(false) ? undefined : when.filter((_, at) => answers[at] === undefined);
}

/** A tag's attributes, with the props that it hands on as its own component's caller gives them. */
export function asCalled({ file, index, caller }: Source): Caller {
  const element = file.facts.elements[index] as Element;
  const { props = {}, spread, kept } = element;
  if (!caller || !(element.props || spread === "props")) return element;
  // What Vue lets fall through to a root is as a spread after all its attributes.
  const written = spread === "props" ? { ...element.attributes, [HOLE]: HOLE } : element.attributes;
  const attributes = Object.entries(written).flatMap(([name, own]): (readonly [string, string])[] => {
    if (name === HOLE && spread === "props")
      return Object.entries(caller.attributes).flatMap(([each, value]) =>
        kept?.includes(each) ? [] : [[each, kept ? value : HOLE] as const],
      );
    const prop = Object.hasOwn(props, name) ? props[name] : undefined;
    const value = prop ? valueOfProp(caller, prop) : own;
    return value === undefined ? [] : [[name, value]];
  });
  return { attributes: Object.fromEntries(attributes), spread: spread === "props" ? caller.spread : spread };
}
