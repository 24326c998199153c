/// <reference lib="dom" />

/** Functions that run inside the page. Each is sent as text, so it may use nothing from outside its own body. */

export interface FocusTour {
  readonly covered: { element: Element; by: Element }[];
  /** Stops with nothing that is sure to show, and what they and their surroundings look like with focus. */
  readonly unsure: { element: Element; look: string }[];
}

/** Gives focus to each stop of the Tab key in turn, so that the page's scripts and the browser's scrolling take part. */
export function tourFocus(most: number): FocusTour {
  const tour: FocusTour = { covered: [], unsure: [] };
  const parentOf = (node: Element): Element | null =>
    node.assignedSlot ?? node.parentElement ?? (node.parentNode instanceof ShadowRoot ? node.parentNode.host : null);
  const family = (node: Element | null): Element[] => {
    const line: Element[] = [];
    for (let at = node; at; at = parentOf(at)) line.push(at);
    return line;
  };
  const isClear = (color: string): boolean => /^rgba\(.*, 0\)$|\/ 0\)$/.test(color);
  const isOpaque = (node: Element): boolean => {
    const { backgroundColor, opacity } = getComputedStyle(node);
    return opacity === "1" && !/^rgba|\//.test(backgroundColor);
  };
  const coverOf = (element: Element, own: readonly Element[]): Element | undefined => {
    const { left, top, width, height } = element.getClientRects()[0] ?? element.getBoundingClientRect();
    let cover: Element | undefined;
    for (const [across, down] of [
      [0.5, 0.5],
      [0.02, 0.02],
      [0.98, 0.02],
      [0.02, 0.98],
      [0.98, 0.98],
    ] as const) {
      const root = element.getRootNode() as Document | ShadowRoot;
      const hit = family(root.elementFromPoint(left + width * across, top + height * down));
      const foreign = hit.includes(element) ? [] : hit.filter((node) => !own.includes(node));
      cover = foreign.find((node) => /fixed|sticky/.test(getComputedStyle(node).position));
      if (!cover || !foreign.some(isOpaque)) return undefined;
    }
    return cover;
  };
  /** A new outline, ring or underline, in a colour of its own, that nothing can clip or fade. */
  const isSureToShow = (
    element: Element,
    own: readonly Element[],
    resting: Readonly<Record<"outline" | "boxShadow" | "textDecorationLine", string>>,
  ): boolean => {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    if (style.opacity === "0" || style.clipPath !== "none" || box.width < 2 || box.height < 2) return false;
    const outer = own.slice(1, -2).map((node) => ({ node, style: getComputedStyle(node) }));
    const hugs = ({ node, style: { overflowX } }: (typeof outer)[number]): boolean =>
      overflowX !== "visible" && node.clientWidth <= box.width + 1 && node.clientHeight <= box.height + 1;
    if (outer.some((each) => hugs(each) || each.style.opacity === "0")) return false;
    const ground = own
      .slice(1)
      .map((node) => getComputedStyle(node).backgroundColor)
      .find((color) => !isClear(color));
    const standsOut = (color: string): boolean => {
      const channels = (text: string): number[] => /^rgba?\((.*)\)$/.exec(text)?.[1]?.split(",").map(Number) ?? [];
      const [ink, behind] = [channels(color), channels(ground ?? "rgb(255, 255, 255)")];
      return ink.slice(0, 3).some((channel, at) => Math.abs(channel - (behind[at] ?? channel)) * (ink[3] ?? 1) >= 24);
    };
    const hasOutline =
      style.outlineStyle === "auto" ||
      (style.outlineStyle !== "none" && Number.parseFloat(style.outlineWidth) > 0 && standsOut(style.outlineColor));
    const rings = [...style.boxShadow.matchAll(/(rgba?\([^)]*\)) 0px 0px 0px [1-9][\d.]*px(?! inset)/g)];
    return (
      (style.outline !== resting.outline && hasOutline && !isClear(style.outlineColor)) ||
      rings.some(([ring, color = ""]) => !resting.boxShadow.includes(ring) && standsOut(color)) ||
      (style.textDecorationLine !== resting.textDecorationLine && (element as HTMLElement).textContent?.trim() !== "")
    );
  };

  const stops: HTMLElement[] = [];
  // An open dialog keeps focus inside itself.
  const dialog = [...document.querySelectorAll("[aria-modal=true]")].find((node) =>
    node.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
  const roots: ParentNode[] = [dialog ?? document];
  for (const root of roots) {
    for (const element of root.querySelectorAll<HTMLElement>("*")) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      if (element.tabIndex >= 0 && !/^(iframe|video|audio|object|embed)$/.test(element.localName)) stops.push(element);
    }
  }
  (document.activeElement as HTMLElement | null)?.blur();
  for (const element of stops.slice(0, most)) {
    const atRest = getComputedStyle(element);
    const resting = {
      outline: atRest.outline,
      boxShadow: atRest.boxShadow,
      textDecorationLine: atRest.textDecorationLine,
    };
    element.focus({ focusVisible: true } as FocusOptions);
    if ((element.getRootNode() as Document | ShadowRoot).activeElement !== element || element.shadowRoot?.activeElement)
      continue;
    const own = family(element);
    const by = coverOf(element, own);
    const { outline, boxShadow, border, background, color } = getComputedStyle(element);
    if (by) tour.covered.push({ element, by });
    else if (!isSureToShow(element, own, resting)) {
      const names = own.slice(0, 3).map((node) => `${node.localName}.${node.getAttribute("class")}`);
      tour.unsure.push({ element, look: [...names, outline, boxShadow, border, background, color].join() });
    }
  }
  (document.activeElement as HTMLElement | null)?.blur();
  for (const element of stops)
    for (const node of family(element)) if (node.scrollTop || node.scrollLeft) node.scrollTo(0, 0);
  return tour;
}

/** Focuses the element, and gives the part of the page that the viewport then shows, and where the element is in it. */
export function giveFocus(
  element: Element,
): Record<"screen" | "box", { x: number; y: number; width: number; height: number }> {
  (element as HTMLElement).focus({ focusVisible: true } as FocusOptions);
  // What shows focus may be a label, or a wrapper around the whole field.
  const label = (element as HTMLInputElement).labels?.[0];
  const boxes = [element, element.parentElement, label].flatMap((node) => node?.getBoundingClientRect() ?? []);
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return {
    screen: { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight },
    box: { x: left + scrollX, y: top + scrollY, width: right - left, height: bottom - top },
  };
}

export function takeFocus(element: Element): void {
  (element as HTMLElement).blur();
}

export function scrollHome(): void {
  scrollTo(0, 0);
}
