/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

import type { Rect } from "../model/capture.ts";

/** Functions that run inside the page. Each is sent as text, so it may use nothing from outside its own body. */

/** Whether nothing is drawn but the page's own background, and spinners unless they count. */
export function isBlank(spinnersCount: boolean): boolean {
  const spinners = (spinnersCount ? [] : document.getAnimations()).flatMap(({ effect }) =>
    effect instanceof KeyframeEffect && effect.getTiming().iterations === Infinity ? (effect.target ?? []) : [],
  );
  const mayFadeIn = document.getAnimations().length > spinners.length;
  const isDrawn = (element: Element): boolean => {
    const { width, height } = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");
    // Text has no box of its own under `display: contents`.
    if (style.display === "contents") return hasText;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: !mayFadeIn })) return false;
    if (!hasText && spinners.some((spinner) => spinner.contains(element))) return false;
    if (
      hasText ||
      (width * height > 1 &&
        /^(img|svg|canvas|video|iframe|object|embed|input|select|textarea|button|hr)$/.test(element.localName))
    )
      return true;
    // An app's empty shell is as large as the page.
    if (
      element === document.body ||
      (width >= innerWidth * 0.9 && height >= innerHeight * 0.9 && style.backgroundImage === "none")
    )
      return false;
    const isPainted =
      style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
      style.backgroundImage !== "none" ||
      style.boxShadow !== "none" ||
      Number.parseFloat(style.borderTopWidth) +
        Number.parseFloat(style.borderLeftWidth) +
        Number.parseFloat(style.borderBottomWidth) >
        0;
    return (
      (isPainted && width * height > 0) ||
      ["::before", "::after"].some((pseudo) => getComputedStyle(element, pseudo).content !== "none")
    );
  };
  const roots: ParentNode[] = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll(root === document ? "body, body *" : "*")) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      if (
        isDrawn(element) ||
        [...(element.shadowRoot?.childNodes ?? [])].some((node) => node instanceof Text && node.data.trim())
      )
        return false;
    }
  }
  return true;
}

export function visibleText(): string {
  // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn counts
  return document.body.innerText;
}

/** The part of the page that the viewport shows. */
export function screenOf(): Rect {
  return { x: Math.round(scrollX), y: Math.round(scrollY), width: innerWidth, height: innerHeight };
}

/** Draws text that holds a secret as dots, so that no screenshot has it. */
export function maskSecrets(secrets: readonly string[]): void {
  const roots: ParentNode[] = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll<HTMLElement>("*")) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");
      const shown = `${own} ${Reflect.get(element, "value")}`;
      if (secrets.some((secret) => shown.includes(secret)))
        element.style.setProperty("-webkit-text-security", "disc", "important");
    }
  }
}

/** The classes that the page's elements have, and the typefaces that they ask for first. */
export function namesInUse(): Record<"classes" | "faces", string[]> {
  const elements = [...document.querySelectorAll("html, body, body *")];
  const faceOf = (element: Element): string => getComputedStyle(element).fontFamily.split(",", 1)[0] ?? "";
  return {
    classes: [...new Set(elements.flatMap(({ classList }) => [...classList]))],
    faces: [...new Set(elements.map(faceOf))],
  };
}
