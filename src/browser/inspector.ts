import type { Protocol } from "puppeteer-core";
import type { CDPSession } from "puppeteer-core/internal/api/CDPSession.js";
import type { State } from "../model/capture.ts";

/** A value from the page, with each element replaced by the browser's id for it. */
export type Remote<T> = T extends Element ? number : T extends object ? { [Key in keyof T]: Remote<T[Key]> } : T;

const FORCED: Readonly<Record<State, { own: string[]; ancestors: string[] }>> = {
  rest: { own: [], ancestors: [] },
  hover: { own: ["hover"], ancestors: ["hover"] },
  focus: { own: ["focus", "focus-visible", "focus-within"], ancestors: ["focus-within"] },
};

/**
 * What puppeteer has no call for: the page's stylesheets, forced states, and elements by the browser's id. Our code
 * runs in a world of its own, which the page's scripts can neither see nor alter.
 */
export class Inspector {
  readonly session: CDPSession;
  /** The page's stylesheets, by the browser's id. */
  readonly sheets = new Map<string, Protocol.CSS.CSSStyleSheetHeader>();
  #world: Promise<number> | undefined;
  #documentKnown: Promise<unknown> | undefined;

  constructor(session: CDPSession) {
    this.session = session;
    session.on("CSS.styleSheetAdded", ({ header }) => this.sheets.set(header.styleSheetId, header));
    session.on("CSS.styleSheetRemoved", ({ styleSheetId }) => this.sheets.delete(styleSheetId));
    session.on("Page.frameNavigated", ({ frame }) => {
      if (frame.parentId) return;
      this.sheets.clear();
      [this.#world, this.#documentKnown] = [undefined, undefined];
    });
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

  /** Runs a library's script in our world. */
  async runScript(expression: string): Promise<void> {
    const { exceptionDetails } = await this.session.send("Runtime.evaluate", {
      expression,
      contextId: await this.#worldId(),
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  }

  /** As `run`, with an element. */
  async runOn<Result>(id: number, work: (element: Element) => Result): Promise<Remote<Awaited<Result>>> {
    const { object } = await this.session.send("DOM.resolveNode", {
      backendNodeId: id,
      executionContextId: await this.#worldId(),
    });
    return this.#call(work, [{ objectId: object.objectId }]);
  }

  #worldId(): Promise<number> {
    this.#world ??= this.session
      .send("Page.getFrameTree")
      .then(({ frameTree }) => this.session.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id }))
      .then(({ executionContextId }) => executionContextId);
    return this.#world;
  }

  async #call<Result>(work: object, args: Protocol.Runtime.CallArgument[]): Promise<Result> {
    const { result, exceptionDetails } = await this.session.send("Runtime.callFunctionOn", {
      functionDeclaration: String(work),
      executionContextId: await this.#worldId(),
      arguments: args,
      awaitPromise: true,
      serializationOptions: { serialization: "deep" },
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return revive(result.deepSerializedValue, new Map()) as Result;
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
