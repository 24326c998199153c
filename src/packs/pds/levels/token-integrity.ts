import { isJsonObject, type Json } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import { writtenTokens } from "../../../semantic/tokens/sets/builds.ts";
import type { Documents } from "../../../semantic/tokens/sets/documents.ts";
import { buildsOf } from "../../../semantic/tokens/sets/sets.ts";
import type { DocumentToken } from "../../../semantic/tokens/sets/token-set.ts";
import { toCssText } from "../../../syntax/tokens/values.ts";
import { parseColor } from "../../../syntax/values/color.ts";
import { documentFaults } from "../../tokens/alias-faults.ts";
import { ratifiedOf } from "../ratified.ts";
import { type Evidence, failed, type Shortfall, unverified } from "./outcome.ts";

/** PDS §3 rule 3, from the bottom up. */
const TIERS: readonly string[] = ["primitive", "semantic", "component"];

/** The token half of G3, on the ratified document. */
export function* tokenIntegrity({ analysis }: Evidence): Generator<Shortfall> {
  const { files, builds } = ratifiedOf(analysis);
  if (files.length === 0)
    yield unverified(
      "l3-token-document",
      "the run has no DTCG token document",
      "include the one that the contract names",
    );
  for (const fault of files.flatMap((file) => documentFaults(analysis, file, buildsOf(analysis, file, builds)))) {
    yield failed("l3-alias-resolves", fault, fault.subject, fault.violation, fault.remedy);
  }
  for (const [token, documents] of writtenTokens(builds)) yield* judgeToken(token, documents);
}

function* judgeToken(token: DocumentToken, documents: Documents): Generator<Shortfall> {
  const { file, name, node } = token;
  const site = { file, anchor: name, start: node.start, end: node.end };
  const { type, targets, value, faults } = documents.resolve(token);
  if (type === undefined)
    yield failed(
      "l3-token-document",
      site,
      name,
      `${code(name)} has no type`,
      `give it or its group a ${code("$type")}`,
    );
  for (const target of targets) {
    const [from, to] = [tierOf(token), tierOf(target)];
    if (from === -1 || (from > 0 && to < from)) continue;
    const remedy =
      from === 0 ? "give a primitive a value of its own" : `point it at a ${TIERS.slice(0, from).join(" or ")} token`;
    yield failed(
      "l3-alias-direction",
      site,
      target.name,
      `${code(name)} points at ${code(target.name)}, which is not in a lower tier`,
      remedy,
    );
  }
  if (type !== "color") return;
  if (targets.length + faults.length === 0 && !(isJsonObject(value) && value.colorSpace)) {
    yield failed(
      "l3-colour-space",
      site,
      name,
      `${code(name)} declares no colour space`,
      `write its value as ${code('{"colorSpace": "srgb", "components": […]}')}`,
    );
  }
  // An alias that does not resolve has its own finding.
  if (value !== undefined && !isComputable(value))
    yield failed(
      "l3-colour-computable",
      site,
      name,
      `${code(name)} does not come to a colour`,
      "give it three components in a colour space that DTCG 2025.10 lists",
    );
}

function tierOf({ node }: DocumentToken): number {
  return TIERS.indexOf(node.path.slice(0, -1).find((segment) => TIERS.includes(segment)) ?? "");
}

function isComputable(value: Json | undefined): boolean {
  return parseColor(toCssText(value) ?? "") !== undefined;
}
