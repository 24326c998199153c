import type { Node } from "@babel/types";
import { CONTENT } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { addShown, draftElement, type ElementDraft } from "../elements.ts";
import type { ClassReader } from "./class-lists.ts";
import { namesShownAmong, namesShownBy } from "./jsx.ts";
import { outcomesOf } from "./outcomes.ts";
import { propsKeptFrom } from "./props.ts";
import { fileSpan, importNamed, literalOf, type Script } from "./syntax.ts";
import { type Call, calleeChain, isCall, isWrittenOut, literalText, membersOf } from "./tree.ts";

/** The element that Base UI's `useRender` makes. Undefined for any other call, or where its props are not written out. */
export function draftRendered(
  call: Call,
  parent: number,
  within: string,
  script: Script,
  classes: ClassReader,
): ElementDraft | undefined {
  const { name, specifier = "" } = importNamed(calleeChain(call.callee).join("."), script) ?? {};
  if (name !== "useRender" || !specifier.startsWith("@base-ui")) return undefined;
  const options = membersOf(call.arguments[0]);
  const merged = (node: Node): readonly Node[] =>
    isCall(node) && calleeChain(node.callee)[0] === "mergeProps" ? node.arguments : [node];
  const given = outcomesOf(options.get("props"), script).flatMap(({ node }) => merged(node));
  const [own, rest, more] = given.map((node) => ({ node, kept: propsKeptFrom(node, script) }));
  const [object, other] = outcomesOf(own?.node, script).map(({ node }) => node);
  const members = membersOf(object);
  if (!isWrittenOut(object) || other || more || (rest && !rest.kept) || members.has("style")) return undefined;

  const draft = draftElement(
    literalText(options.get("defaultTagName")) ?? "div",
    fileSpan(call, script),
    parent,
    within,
  );
  for (const [key, value] of members) {
    if (key === "className") classes.read(value, script, draft.list);
    else if (key === CONTENT)
      addShown(draft, value.type === "JSXFragment" ? namesShownAmong(value.children) : namesShownBy(value));
    else draft.attributes[key.toLowerCase()] = literalOf(value, script);
  }
  for (const key of membersOf(options.get("state")).keys()) draft.attributes[`data-${key.toLowerCase()}`] = HOLE;
  if (rest) {
    draft.attributes[HOLE] = HOLE;
    Object.assign(draft, { spread: "props", kept: rest.kept, slot: draft.slot || !members.has(CONTENT) });
  }
  return draft;
}
