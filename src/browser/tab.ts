import type { Protocol } from "puppeteer-core";
import type { CDPSession } from "puppeteer-core/internal/api/CDPSession.js";
import type { Rect, State, View } from "../model/capture.ts";
import { code } from "../model/message.ts";
import { PageFailure, within } from "./failure.ts";
import { askedQueries, overrideStyles, type Settled, scrollThrough, settle, watchQueries } from "./in-page.ts";
import { type Snapshot, toSnapshot } from "./snapshot.ts";
import { Traffic } from "./traffic.ts";

/** A value from the page, with each element replaced by the browser's id for it. */
export type Remote<T> = T extends Element ? number : T extends object ? { [Key in keyof T]: Remote<T[Key]> } : T;

/** How long a layout may go on changing before it is measured as it is. */
const PATIENCE = 1500;
const STILL = "transition:none!important;scroll-behavior:auto!important;caret-color:transparent!important";
/** What is far from the viewport would otherwise have no boxes yet. */
const LAID_OUT = ":not([hidden]){content-visibility:visible!important}";
const EVERYTHING = "*,::before,::after,::placeholder";
const FORCED: Readonly<Record<State, { own: string[]; ancestors: string[] }>> = {
  rest: { own: [], ancestors: [] },
  hover: { own: ["hover"], ancestors: ["hover"] },
  focus: { own: ["focus", "focus-visible", "focus-within"], ancestors: ["focus-within"] },
};

/** One tab. Our code runs in a world of its own there, which the page's scripts can neither see nor alter. */
export class Tab {
  readonly session: CDPSession;
  readonly traffic: Traffic;
  /** Rejects when the page's process dies. */
  readonly crashed: Promise<never>;
  /** The page's stylesheets, by the browser's id. */
  readonly sheets = new Map<string, Protocol.CSS.CSSStyleSheetHeader>();
  #world = 0;
  #documentKnown: Promise<unknown> | undefined;

  readonly #timeout: number;

  private constructor(session: CDPSession, origins: readonly string[], timeout: number) {
    this.#timeout = timeout;
    this.session = session;
    this.traffic = new Traffic(session, origins);
    this.crashed = new Promise((_, reject) => {
      session.once("Inspector.targetCrashed", () => reject(new PageFailure("it crashed its tab")));
    });
    this.crashed.catch(() => undefined);
    session.on("CSS.styleSheetAdded", ({ header }) => this.sheets.set(header.styleSheetId, header));
    session.on("CSS.styleSheetRemoved", ({ styleSheetId }) => this.sheets.delete(styleSheetId));
    session.on("Page.javascriptDialogOpening", ({ type }) => {
      session.send("Page.handleJavaScriptDialog", { accept: type === "beforeunload" }).catch(() => undefined);
    });
  }

  static async open(session: CDPSession, origins: readonly string[], timeout: number): Promise<Tab> {
    const tab = new Tab(session, origins, timeout);
    await Promise.all([
      ...(["Page", "Network", "Runtime", "Inspector", "DOM", "CSS"] as const).map((name) =>
        session.send(`${name}.enable`),
      ),
      session.send("Network.setBypassServiceWorker", { bypass: true }),
      session.send("Emulation.setFocusEmulationEnabled", { enabled: true }),
      session.send("Emulation.setScrollbarsHidden", { hidden: true }),
      session.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${watchQueries})()` }),
    ]);
    return tab;
  }

  async emulate({ width, height, scheme, reducedMotion }: View): Promise<void> {
    const features = [
      { name: "prefers-color-scheme", value: scheme },
      { name: "prefers-reduced-motion", value: reducedMotion ? "reduce" : "no-preference" },
    ];
    await Promise.all([
      this.session.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false }),
      this.session.send("Emulation.setEmulatedMedia", { features }),
    ]);
  }

  /** Loads the page afresh, and waits until it has stopped asking for things. */
  load(url: string, view: View): Promise<void> {
    return within(this.#timeout, this.#load(url, view));
  }

  async #load(url: string, view: View): Promise<void> {
    const { session, traffic } = this;
    const { origin, hash } = new URL(url);
    // Going from one fragment of a page to another would load nothing.
    if (hash) await session.send("Page.navigate", { url: "about:blank" });
    await Promise.all([
      this.emulate(view),
      session.send("Storage.clearDataForOrigin", { origin, storageTypes: "cookies,local_storage" }),
    ]);
    traffic.reset();
    this.sheets.clear();
    const { frameId, errorText } = await session.send("Page.navigate", { url });
    if (!errorText) await traffic.quiet(frameId);
    const fault = traffic.faultOf(frameId) ?? (errorText && `it did not load: ${code(errorText)}`);
    if (fault) throw new PageFailure(fault);
    this.#world = (await session.send("Page.createIsolatedWorld", { frameId })).executionContextId;
    this.#documentKnown = undefined;
    if (!traffic.hasScripts) return;
    await this.run(scrollThrough);
    await traffic.quiet(frameId);
  }

  settle(): Promise<Remote<Settled>> {
    return this.run(settle, PATIENCE);
  }

  /** Stops transitions and the caret, so that a state can be measured at once. `more` is declared on everything. */
  async still(more = ""): Promise<void> {
    await this.run(overrideStyles, `${EVERYTHING}{${STILL};${more}}${LAID_OUT}`);
  }

  /** The media queries that the page's scripts have asked about. */
  async queries(): Promise<string> {
    const { result } = await this.session.send("Runtime.evaluate", { expression: `(${askedQueries})()` });
    return String(result.value);
  }

  /** Calls a self-contained function in the page, with plain data. */
  run<Arguments extends unknown[], Result>(
    work: (...args: Arguments) => Result,
    ...args: Arguments
  ): Promise<Remote<Awaited<Result>>> {
    return this.#call(
      work,
      args.map((value) => ({ value })),
    );
  }

  /** The same, with an element. */
  async runOn<Result>(id: number, work: (element: Element) => Result): Promise<Remote<Awaited<Result>>> {
    const { object } = await this.session.send("DOM.resolveNode", {
      backendNodeId: id,
      executionContextId: this.#world,
    });
    return this.#call(work, [{ objectId: object.objectId }]);
  }

  async #call<Result>(work: object, args: Protocol.Runtime.CallArgument[]): Promise<Result> {
    const { result, exceptionDetails } = await this.session.send("Runtime.callFunctionOn", {
      functionDeclaration: String(work),
      executionContextId: this.#world,
      arguments: args,
      awaitPromise: true,
      serializationOptions: { serialization: "deep" },
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return revive(result.deepSerializedValue, new Map()) as Result;
  }

  async snapshot(properties: readonly string[]): Promise<Snapshot> {
    const request = { computedStyles: [...properties], includePaintOrder: true };
    return toSnapshot(await this.session.send("DOMSnapshot.captureSnapshot", request), properties);
  }

  /** The ids that the style inspector goes by; 0 for a node that is gone. */
  async inspectorIds(backendNodeIds: readonly number[]): Promise<number[]> {
    this.#documentKnown ??= this.session.send("DOM.getDocument", { depth: 0 });
    await this.#documentKnown;
    const request = { backendNodeIds: [...backendNodeIds] };
    return (await this.session.send("DOM.pushNodesByBackendIdsToFrontend", request)).nodeIds;
  }

  /** Does the work while these elements are in a state. Each lineage is an element's id, then its ancestors'. */
  async inState<T>(state: State, lineages: readonly (readonly number[])[], work: () => Promise<T>): Promise<T> {
    if (state === "rest" || lineages.length === 0) return work();
    const leaves = new Set(lineages.map(([id]) => id));
    const all = [...new Set(lineages.flat())];
    const nodeIds = await this.inspectorIds(all);
    const force = (classes: (id: number | undefined) => string[]): Promise<unknown> =>
      // A script may have removed one of them by now.
      Promise.allSettled(
        nodeIds.map((nodeId, at) =>
          this.session.send("CSS.forcePseudoState", { nodeId, forcedPseudoClasses: classes(all[at]) }),
        ),
      );
    await force((id) => (leaves.has(id) ? FORCED[state].own : FORCED[state].ancestors));
    const result = await work();
    await force(() => []);
    return result;
  }

  /** Base 64. `beyond` is for a part that the viewport does not hold. */
  async screenshot(part: Rect, format: "png" | "jpeg", beyond: boolean): Promise<string> {
    const { data } = await this.session.send("Page.captureScreenshot", {
      format,
      ...(format === "jpeg" && { quality: 70 }),
      clip: { ...part, scale: 1 },
      captureBeyondViewport: beyond,
      optimizeForSpeed: true,
    });
    return data;
  }
}

/** A value that occurs twice is written out once, and after that named by a reference. */
function revive(serialized: Protocol.Runtime.DeepSerializedValue | undefined, seen: Map<number, unknown>): unknown {
  if (!serialized) return undefined;
  const { type, value, weakLocalObjectReference: reference } = serialized;
  if (reference !== undefined && value === undefined) return seen.get(reference);
  type Member = Protocol.Runtime.DeepSerializedValue;
  let result: unknown = type === "number" ? Number(value) : value;
  if (type === "node") result = value.backendNodeId;
  if (type === "array") result = value.map((item: Member) => revive(item, seen));
  if (type === "object")
    result = Object.fromEntries(value.map(([key, member]: [string, Member]) => [key, revive(member, seen)]));
  if (reference !== undefined) seen.set(reference, result);
  return result;
}
