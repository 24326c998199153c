import type { Level } from "../../../model/verdict.ts";

/** What each level owes. The whole set is declared before any of it is tested, so none can be met by being left out. */
export const OBLIGATIONS = {
  "l1-artifacts-present": "the run has PDS artifacts to read a claim from",
  "l1-frontmatter-parses": "every file that declares the spec keeps to the canonical frontmatter subset",
  "l1-spec-version": "every artifact declares PDS/1.0",
  "l1-artifact-kind": "every artifact is of a kind that the spec defines",
  "l1-required-fields": "every artifact has the fields of its kind",
  "l2-process-order": "the brief, directions, critique, verdict and contract are each where §1 puts them",
  "l2-recusal": "no proposer critiques its own direction",
  "l2-assignment": "each proposer has the position that the brief's run-id assigns it",
  "l2-gate-g1": "the directions are distinct, and share no banned-slop signature",
  "l2-gate-g2":
    "there is one winner, its tokens are as ratified, its grafts are bounded and its violations are answered",
  "l2-gate-recorded": "every gate that the run crossed has an outcome that the evidence supports",
  "l2-cited-rules": "every rule id that the run cites is in the registry",
  "l3-token-document": "there is a ratified DTCG document, and each token has a type",
  "l3-alias-resolves": "every alias reaches a token, with no cycle",
  "l3-alias-direction": "every alias points down the document's tiers",
  "l3-colour-space": "every colour token declares its colour space",
  "l3-colour-computable": "every colour token comes to a colour",
  "l3-system-rules": "the system rules were decided on real source, and none is violated",
  "l4-rendered": "the rendered quality rules pass on the running interface",
} as const;

export type ObligationName = keyof typeof OBLIGATIONS;

export const CONFORMANCE = "pds-check:";

export function levelOwing(name: ObligationName): Level {
  return name.slice(0, 2).toUpperCase() as Level;
}
