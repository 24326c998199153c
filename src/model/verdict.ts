/** PDS §6 rule 4. */
export type Verdict = "PASS" | "VIOLATION" | "NEEDS_REVIEW" | "UNJUDGEABLE";

export const TIER_NAMES = { T0: "T0 ARTIFACT", T1: "T1 SOURCE", T2: "T2 RENDERED", T3: "T3 PIXEL" } as const;
export type Tier = keyof typeof TIER_NAMES;

export const LEVELS = ["L1", "L2", "L3", "L4"] as const;
export type Level = (typeof LEVELS)[number];

export const SURFACES = ["core", "web"] as const;
export type Surface = (typeof SURFACES)[number];

export const EXIT = { pass: 0, findings: 1, failed: 2, refused: 3, unjudgeable: 4 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
