/** PDS §2: each kind of artifact, and the fields that it must carry. */
export const REQUIRED_FIELDS = {
  "DESIGN-BRIEF": ["run-id", "axes", "primary-axis", "anti-goals", "targets", "level", "decider"],
  DIRECTION: ["handle", "signature", "positions", "assigned", "tokens", "states", "effects"],
  CRITIQUE: ["agent", "targets", "findings"],
  VERDICT: ["outcome", "grafts", "tokens-digest", "answers", "dissent", "decided-by"],
  CONTRACT: ["winner", "tokens", "named-rules", "states", "effect-budget", "waivers", "level"],
  "DESIGN-SYSTEM": ["author", "source-commit", "groups", "divergences"],
  AUDIT: ["implements", "registry-digest", "tiers", "findings", "level"],
  WAIVERS: ["entries"],
} as const;

export type ArtifactKind = keyof typeof REQUIRED_FIELDS;
export const ARTIFACT_KINDS = Object.keys(REQUIRED_FIELDS) as ArtifactKind[];

/** Keys that the spec or this checker reads where they are present. */
export const OPTIONAL_FIELDS: readonly string[] =
  "spec kind agent declined effects faces scales gates g1-signatures waivers-applied policy-digest verdict".split(" ");

export const SPEC = "PDS/1.0";
