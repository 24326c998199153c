/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/** Functions that run inside the page. Each is sent as text, so it may use nothing from outside its own body. */

export interface RootMark {
  readonly tag: "html" | "body";
  readonly attribute: string;
  readonly value: string;
}

/** Takes back the last call of `markRoot`, and gives the classes that the page itself has on `html` and `body`. */
export function rootClasses(): string[] {
  const undo = (Reflect.get(window, Symbol.for("design-check.marks")) as (() => void)[] | undefined) ?? [];
  for (const step of undo.splice(0).reverse()) step();
  return [...document.documentElement.classList, ...document.body.classList];
}

/** Whether that changed anything. */
export function markRoot(marks: readonly RootMark[], rivals: readonly string[]): boolean {
  const roots = { html: document.documentElement, body: document.body };
  const undo: (() => void)[] = [];
  Reflect.set(window, Symbol.for("design-check.marks"), undo);
  const set = (root: Element, attribute: string, value: string): void => {
    const old = root.getAttribute(attribute);
    undo.push(() => (old === null ? root.removeAttribute(attribute) : root.setAttribute(attribute, old)));
    root.setAttribute(attribute, value);
  };
  for (const { tag, attribute, value } of marks) {
    const has = (root: Element): boolean =>
      attribute === "class" ? root.classList.contains(value) : root.getAttribute(attribute) === value;
    if (has(roots[tag]) || has(roots.body)) continue;
    // Where the page sets the attribute itself, a value further out would lose to it.
    const root = attribute !== "class" && roots.body.hasAttribute(attribute) ? roots.body : roots[tag];
    set(root, attribute, attribute === "class" ? `${root.className} ${value}` : value);
  }
  for (const root of undo.length > 0 ? Object.values(roots) : [])
    set(root, "class", [...root.classList].filter((name) => !rivals.includes(name)).join(" "));
  return undo.length > 0;
}
