/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/** Functions that run inside the page. Each is sent as text, so it may use nothing from outside its own body. */

import type { Detail } from "../compare/rows.ts";

/** What a snapshot leaves out: the text in fields, the size of pictures and shapes, and names that are not displayed. */
export async function readDetails(): Promise<{ element: Element; detail: Detail }[]> {
  const context = document.createElement("canvas").getContext("2d");
  const shownIn = (field: Element): Detail["shown"] => {
    const isTyped =
      field instanceof HTMLTextAreaElement ||
      (field instanceof HTMLInputElement && !/^(checkbox|radio|range|color|file|image|hidden)$/.test(field.type));
    if (!context || !(isTyped || field instanceof HTMLSelectElement)) return undefined;
    const value =
      field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.label ?? "") : (field as HTMLInputElement).value;
    const style = getComputedStyle(field, value === "" && isTyped ? "::placeholder" : null);
    const written = field.getAttribute("type") === "password" ? "•".repeat(value.length) : value;
    const plain = (written || (field.getAttribute("placeholder") ?? "")).slice(0, 2000);
    const text = style.textTransform === "uppercase" ? plain.toUpperCase() : plain;
    context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    context.letterSpacing = style.letterSpacing === "normal" ? "0px" : style.letterSpacing;
    const { width, fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText(text);
    return { text, color: style.color, width, height: Math.round(ascent) + Math.round(descent) };
  };
  const naturalOf = async (element: Element): Promise<Detail["natural"]> => {
    const address = /^url\("([^"]*)"\)$/.exec(getComputedStyle(element).backgroundImage)?.[1];
    const image =
      element instanceof HTMLImageElement ? element : address && Object.assign(new Image(), { src: address });
    if (!image) return undefined;
    if (!image.complete)
      await Promise.race([image.decode().catch(() => undefined), new Promise((resolve) => setTimeout(resolve, 1000))]);
    return image.complete ? { width: image.naturalWidth, height: image.naturalHeight } : undefined;
  };
  const labelOf = (element: Element): string | undefined => {
    if (!element.matches("a,button,input,select,textarea,summary,[role]")) return undefined;
    const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
    const named = ids.map((id) => document.getElementById(id));
    const labels = [...named, ...((element as HTMLInputElement).labels ?? []), element.querySelector("svg title")];
    return labels.map((label) => label?.textContent?.trim().slice(0, 200)).find((text) => text);
  };
  const shapesOf = (element: Element): Detail["shapes"] => {
    const matrix = element instanceof SVGSVGElement ? element.getScreenCTM() : null;
    if (!matrix) return undefined;
    const [own, { x, y, width, height }] = [element.getBoundingClientRect(), (element as SVGSVGElement).getBBox()];
    const a = new DOMPoint(x, y).matrixTransform(matrix);
    const b = new DOMPoint(x + width, y + height).matrixTransform(matrix);
    const size = { width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
    return { x: Math.min(a.x, b.x) - own.x, y: Math.min(a.y, b.y) - own.y, ...size };
  };
  const roots: (Document | ShadowRoot)[] = [document];
  for (const root of roots)
    for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) roots.push(shadowRoot);
  const elements = roots.flatMap((root) => [...root.querySelectorAll("*")]);
  const naturals = await Promise.all(elements.map(naturalOf));
  return elements.flatMap((element, at) => {
    const detail = {
      shown: shownIn(element),
      label: labelOf(element),
      shapes: shapesOf(element),
      natural: naturals[at],
    };
    return Object.values(detail).some(Boolean) ? { element, detail } : [];
  });
}

/** The elements that a selector finds. Null when it is no selector. */
export function select(selectors: readonly string[]): (Element[] | null)[] {
  return selectors.map((selector) => {
    try {
      return [...document.querySelectorAll(selector)];
    } catch {
      return null;
    }
  });
}

/** Stretches each path to its box, as design tools draw it, and gives the size of the frame. */
export function fitFrame(selector: string): { width: number; height: number } | undefined {
  for (const path of document.querySelectorAll<SVGPathElement>("[data-sizing] > path")) {
    const { x, y, width, height } = path.getBBox();
    path.parentElement?.setAttribute("viewBox", `${x} ${y} ${width || 1} ${height || 1}`);
    path.parentElement?.setAttribute("preserveAspectRatio", "none");
  }
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && { width: box.width, height: box.height };
}

export interface WebFont {
  readonly family: string;
  readonly descriptors: { readonly weight: string; readonly style: string; readonly unicodeRange: string };
  /** A `data:` URL. */
  readonly address: string;
}

/** The fonts that the page has loaded from its own rules. */
export async function readFonts(): Promise<WebFont[]> {
  const plain = (family: string): string => family.replace(/["']/g, "");
  const loaded = new Set(
    [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => plain(family)),
  );
  const fonts: WebFont[] = [];
  const lists: (CSSStyleSheet | CSSGroupingRule)[] = loaded.size > 0 ? [...document.styleSheets] : [];
  const fetched = new Set(performance.getEntriesByType("resource").map(({ name }) => name));
  for (const list of lists) {
    let rules: CSSRule[] = [];
    try {
      rules = [...list.cssRules];
    } catch {
      // The rules of another origin's sheet cannot be read.
    }
    for (const rule of rules) {
      if (rule instanceof CSSImportRule && rule.styleSheet) lists.push(rule.styleSheet);
      if (rule instanceof CSSLayerBlockRule || rule instanceof CSSConditionRule) lists.push(rule);
      if (!(rule instanceof CSSFontFaceRule) || fonts.length >= 24) continue;
      const read = (property: string, usual = ""): string => rule.style.getPropertyValue(property) || usual;
      const base = rule.parentStyleSheet?.href ?? document.baseURI;
      const addresses = [...read("src").matchAll(/url\("([^"]*)"\)/g)].map(([, url = ""]) =>
        URL.canParse(url, base) ? new URL(url, base).href : "",
      );
      const address = addresses.find((each) => each.startsWith("data:") || fetched.has(each));
      const family = plain(read("font-family"));
      const response = address && loaded.has(family) ? await fetch(address).catch(() => undefined) : undefined;
      const blob = await response?.blob();
      if (!blob || blob.size > 8e6) continue;
      const reader = new FileReader();
      await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsDataURL(blob));
      const [weight, style, unicodeRange] = [
        read("font-weight", "normal"),
        read("font-style", "normal"),
        read("unicode-range", "U+0-10FFFF"),
      ];
      fonts.push({
        family,
        descriptors: { weight, style, unicodeRange },
        address: String(reader.result).replace(/^[^,]*/, "data:;base64"),
      });
    }
  }
  return fonts;
}

export async function addFonts(fonts: readonly WebFont[]): Promise<void> {
  const add = async ({ family, descriptors, address }: WebFont): Promise<unknown> =>
    document.fonts.add(await new FontFace(family, `url("${address}")`, descriptors).load());
  await Promise.allSettled(fonts.map(add));
}
