/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/** Functions that run inside the page. Each is sent as text, so it may use nothing from outside its own body. */

/** Runs before the page's scripts, and notes which preferences they ask about: those need a reload to change. */
export function watchQueries(): void {
  const asked = new Set<string>();
  const original = window.matchMedia.bind(window);
  window.matchMedia = (query: string): MediaQueryList => {
    asked.add(String(query));
    return original(query);
  };
  Object.defineProperty(window, Symbol.for("design-check.queries"), { value: asked });
}

/** Runs before the page's scripts. `stored` is by origin. */
export function prepare(stored: Readonly<Record<string, Readonly<Record<string, string>>>>): void {
  // Sample data and generated ids are then the same on both sides of a change. This is Park and Miller's generator.
  let seed = 20_240_229;
  Math.random = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  if (window !== top || origin === "null") return;
  sessionStorage.clear();
  for (const [key, value] of Object.entries(stored[origin] ?? {}))
    if (localStorage.getItem(key) === null) localStorage.setItem(key, value);
}

export function canChange(): boolean {
  const hasHandler = (element: Element): boolean => element.getAttributeNames().some((name) => name.startsWith("on"));
  return (
    document.querySelector("script:not([type*=json]), [loading=lazy], [http-equiv=refresh i]") !== null ||
    performance.getEntriesByType("resource").some(({ name }) => /\.m?js\b/.test(name)) ||
    [...document.querySelectorAll("*")].some(hasHandler)
  );
}

/** Runs before the page's scripts, and notes when each short timer is due. Long ones are for what happens later. */
export function watchTimers(longest: number): void {
  const due = new Map<unknown, number>();
  Object.defineProperty(window, Symbol.for("design-check.timers"), { value: due });
  window.setTimeout = new Proxy(window.setTimeout, {
    apply(original, _, args: unknown[]): unknown {
      const [id, delay] = [Reflect.apply(original, window, args), Number(args[1])];
      if (delay > 0 && delay <= longest) due.set(id, performance.now() + delay);
      return id;
    },
  });
  window.clearTimeout = new Proxy(window.clearTimeout, {
    apply(original, _, args: unknown[]): unknown {
      due.delete(args[0]);
      return Reflect.apply(original, window, args);
    },
  });
}

/** Milliseconds until the last of those timers is due. */
export function timeToTimers(): number {
  const due = Reflect.get(window, Symbol.for("design-check.timers")) as Map<unknown, number> | undefined;
  return [...(due?.values() ?? [])].reduce((latest, at) => Math.max(latest, at - performance.now()), 0);
}

export function askedQueries(): string {
  return [...((Reflect.get(window, Symbol.for("design-check.queries")) as Set<string> | undefined) ?? [])].join();
}

export interface Running {
  readonly element: Element;
  readonly pseudo: string;
  readonly name: string;
  readonly properties: string[];
  readonly duration: number;
  readonly endless: boolean;
}

export interface Settled {
  /** Elements that script was still moving when the wait ran out. */
  readonly restless: Element[];
  readonly running: Running[];
  readonly canvas: string;
  readonly scrollWidth: number;
}

/**
 * Waits for fonts, and until nothing has moved for two frames and `quiet` milliseconds. Animations are brought to their
 * end, or removed where they have none.
 */
export async function settle(patience: number, quiet: number): Promise<Settled> {
  const deadline = performance.now() + patience;
  const running: Running[] = [];
  const stop = (animation: Animation): void => {
    const { effect } = animation;
    if (!(effect instanceof KeyframeEffect) || !effect.target) return;
    const { endTime = 0, duration = 0 } = effect.getComputedTiming();
    const followsScroll = typeof endTime !== "number";
    // WCAG 2.2 SC 2.2.2 lets five seconds go by.
    if (!followsScroll && animation.playState === "running" && endTime > 5000) {
      const keys = effect.getKeyframes().flatMap((frame) => Object.keys(frame));
      running.push({
        element: effect.target,
        pseudo: effect.pseudoElement ?? "",
        name: animation instanceof CSSAnimation ? animation.animationName : "",
        properties: [...new Set(keys)]
          .filter((key) => !/^(offset|computedOffset|easing|composite)$/.test(key))
          .map((key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)),
        duration: Number(duration),
        endless: endTime === Infinity,
      });
    }
    if (followsScroll || endTime === Infinity || animation.playbackRate === 0) animation.cancel();
    else animation.finish();
  };
  const places = (): Map<Element, string> => {
    const found = new Map<Element, string>();
    const roots: (Document | ShadowRoot)[] = [document];
    for (const root of roots) {
      for (const animation of root.getAnimations()) if (animation.playState !== "finished") stop(animation);
      for (const element of root.querySelectorAll("*")) {
        if (element.shadowRoot) roots.push(element.shadowRoot);
        const { x, y, width, height } = element.getBoundingClientRect();
        found.set(element, `${x} ${y} ${width} ${height}`);
      }
    }
    return found;
  };
  let before = places();
  let restless: Element[] = [];
  let lastMoved = performance.now();
  do {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const [earlier, now] = [before, places()];
    restless = [...now.keys()].filter((element) => now.get(element) !== earlier.get(element));
    before = now;
    if (restless.length > 0 || document.fonts.status === "loading") lastMoved = performance.now();
    else if (performance.now() - lastMoved >= quiet) break;
  } while (performance.now() < deadline);

  const probe = document.documentElement.appendChild(document.createElement("template"));
  probe.style.setProperty("color", "Canvas", "important");
  const canvas = getComputedStyle(probe).color;
  probe.remove();
  const moving = new Set(restless);
  return {
    restless: restless.filter(({ parentElement }) => !parentElement || !moving.has(parentElement)).slice(0, 20),
    running: running.slice(0, 500),
    canvas,
    scrollWidth: document.scrollingElement?.scrollWidth ?? 0,
  };
}

/** Scrolls to the end and back, so that what a page reveals or loads on the way is there. False if it has one screen. */
export async function scrollThrough(): Promise<boolean> {
  const height = document.scrollingElement?.scrollHeight ?? 0;
  const step = Math.max(innerHeight, height / 30);
  for (let top = step; top < height; top += step) {
    scrollTo({ top, behavior: "instant" });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  scrollTo({ top: 0, behavior: "instant" });
  return step < height;
}

/** Sets the rules of our one sheet, in the document and in each open shadow root. No content policy forbids that. */
export function overrideStyles(rules: string): void {
  const key = Symbol.for("design-check.sheet");
  const sheet = (Reflect.get(window, key) as CSSStyleSheet | undefined) ?? new CSSStyleSheet();
  Reflect.set(window, key, sheet);
  sheet.replaceSync(rules);
  const roots: (Document | ShadowRoot)[] = [document];
  for (const root of roots) {
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) roots.push(shadowRoot);
  }
}

/** What the markup itself asks of the system. */
export function mediaAttributes(): string {
  const asking = document.querySelectorAll(
    "link[media], style[media], source[media], meta[name=color-scheme], [style*=color-scheme]",
  );
  return [...asking].map((element) => element.getAttribute("media") ?? "color-scheme").join();
}

export function placeholderColor(field: Element): string {
  return getComputedStyle(field, "::placeholder").color;
}
