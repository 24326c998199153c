import * as z from "zod";
import type { Finding, Unjudgeable } from "../model/finding.ts";
import { placed } from "../model/finding-lines.ts";
import { oneLine } from "../model/message.ts";
import { TOKEN_CHANGES, TOKEN_KINDS, type TokenChange } from "../model/tokens.ts";
import { LEVELS, SURFACES, TIER_NAMES, type Tier } from "../model/verdict.ts";
import { savedDesigns } from "../packs/pen/section.ts";
import { savedTells } from "../packs/slop/section.ts";
import { savedWalk } from "../packs/walk/section.ts";
import { REPORT_SCHEMA } from "./json.ts";
import { REASON_TITLES } from "./tally.ts";

/** A saved report may come from a fork's run, so every field is bounded, and what is printed bare is a closed set. */
const TEXT = z.string().max(4000).transform(oneLine);
const COUNT = z.int().min(0).max(1e9);
const ID = z.string().regex(/^[a-z][a-z\d-]{0,60}:[a-z\d-]{1,100}$/);
const HEX = z.string().regex(/^[\da-f]{12,64}$/);
const LEVEL = z.enum(LEVELS);
const VERDICT = z.enum(["PASS", "VIOLATION", "NEEDS_REVIEW", "UNJUDGEABLE"]);

type Camel<Key> = Key extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<Camel<Tail>>}` : Key;

/** An object whose keys are written with hyphens, read with them in camel case. */
function object<Shape extends z.ZodRawShape>(shape: Shape) {
  type Written = z.output<z.ZodObject<Shape>>;
  const camel = (key: string): string => key.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return z.object(shape).transform(
    (data) =>
      Object.fromEntries(Object.entries(data).map(([key, value]) => [camel(key), value])) as {
        [Key in keyof Written as Camel<Key>]: Written[Key];
      },
  );
}

function unplaced(violation: string, path: string | null | undefined, line = 0): string {
  const prefix = placed({ path: path ?? null, line }, "");
  return violation.startsWith(prefix) ? violation.slice(prefix.length) : violation;
}

const FINDING = object({
  rule: ID,
  verdict: z.enum(["VIOLATION", "NEEDS_REVIEW"]),
  class: z.enum(["quality", "slop", "system", "conformance"]),
  severity: z.int().min(0).max(4),
  tier: z.enum(TIER_NAMES).transform((name) => name.slice(0, 2) as Tier),
  "system-blind": z.boolean(),
  path: TEXT.nullable(),
  line: COUNT,
  column: COUNT,
  "end-line": COUNT,
  "end-column": COUNT,
  violation: TEXT,
  remedy: TEXT,
  cause: TEXT,
  fingerprint: HEX,
  blocking: z.boolean(),
  fix: z.object({ line: COUNT, column: COUNT, before: TEXT, after: TEXT }).optional(),
  status: z.enum(["new", "worsened", "existing"]).optional(),
  rendered: z
    .object({
      elements: COUNT,
      pages: z.array(TEXT),
      roaming: z.boolean(),
      anchor: z.string(),
      subject: TEXT,
      measure: z.number().optional(),
    })
    .optional(),
}).transform(
  ({ rendered, ...finding }): Finding => ({
    ...finding,
    anchor: rendered?.anchor ?? "",
    subject: rendered?.subject ?? "",
    measure: rendered?.measure,
    seen: rendered && { elements: rendered.elements, pages: rendered.pages, roaming: rendered.roaming },
    violation: unplaced(finding.violation, finding.path, finding.line),
  }),
);

const UNJUDGEABLE = z
  .object({
    rule: ID,
    reason: z.enum(Object.keys(REASON_TITLES) as Unjudgeable["reason"][]),
    path: TEXT.nullish(),
    line: COUNT.optional(),
    violation: TEXT,
    remedy: TEXT,
    cause: TEXT.optional(),
  })
  .transform(({ path, line = 0, ...entry }): Unjudgeable => {
    const at =
      path === undefined
        ? undefined
        : { rule: entry.rule, path, line, column: 1, endLine: line, endColumn: 1, anchor: "", subject: "" };
    return { ...entry, at, violation: unplaced(entry.violation, path, line) };
  });

const ADOPTION = object({ "through-tokens": COUNT, literal: COUNT });
const OBLIGATION = z.object({
  obligation: ID,
  level: LEVEL,
  owed: TEXT,
  result: z.enum(["met", "failed", "unverified"]),
});
const EXCEPTION = z.object({ rule: ID, path: TEXT.nullable(), line: COUNT, reason: TEXT });

const DESIGNS = savedDesigns();

const SIDE = object({
  commit: HEX.nullable(),
  verdict: VERDICT,
  level: z.object({ claimed: LEVEL, verified: LEVEL.nullable() }).nullable(),
  "findings-by-rule": z.record(ID, COUNT),
  unjudgeable: COUNT,
  "registry-digest": HEX.nullable(),
  "policy-digest": HEX.nullable(),
  adoption: ADOPTION,
});

const COVERAGE = z.object({
  path: TEXT,
  state: z.enum(["read", "partial", "unreadable", "skipped", "unsupported", "unrelated"]),
  kind: z.enum(["artifacts", "tokens", "styles", "markup", "designs", "records"]).optional(),
  reason: TEXT.optional(),
  line: COUNT.optional(),
});

/** A token's value may be a whole picture. */
const VALUE = z.string().transform((text) => oneLine(text.slice(0, 4000)));
const THEME_VALUE = z.object({ theme: TEXT, before: VALUE.nullable(), after: VALUE.nullable() });

/** Schema 1 promises only the name and the values as written. */
const TOKEN_CHANGE = THEME_VALUE.extend({
  name: TEXT,
  uses: COUNT.optional(),
  change: z.enum(TOKEN_CHANGES).optional(),
  formerly: TEXT.optional(),
  path: TEXT.optional(),
  line: COUNT.optional(),
  values: z.array(THEME_VALUE).optional(),
}).transform(
  ({ name, uses, theme, before, after, change, values, ...place }): TokenChange => ({
    ...{ name, uses, theme, before, after },
    change: change ?? (before === null ? "added" : after === null ? "removed" : "changed"),
    ...place,
    values: values ?? [{ theme, before, after }],
  }),
);

const INVENTORY = z.object({
  tokens: z.array(
    z.object({
      name: TEXT,
      path: TEXT,
      line: COUNT,
      kind: z.enum(TOKEN_KINDS),
      values: z.array(z.object({ theme: TEXT, value: VALUE })),
      pixels: z.number().optional(),
      uses: COUNT,
      isUnused: z.boolean(),
      isDeprecated: z.boolean(),
    }),
  ),
  packages: z.array(z.object({ name: TEXT, command: TEXT, folder: TEXT, isInstalled: z.boolean() })),
  folders: z.array(z.object({ path: TEXT, throughTokens: COUNT, literal: COUNT })),
});

const DELTA = object({
  base: SIDE,
  head: SIDE,
  "in-scope": z.boolean(),
  files: z.array(COVERAGE.extend({ change: z.enum(["added", "edited", "renamed"]) })),
  fixed: z.array(FINDING),
  unverified: z.array(FINDING),
  "became-unjudgeable": z.array(UNJUDGEABLE),
  "became-judgeable": z.array(UNJUDGEABLE),
  obligations: z.array(OBLIGATION),
  tokens: z.array(TOKEN_CHANGE),
  designs: DESIGNS.changes,
  "added-exceptions": z.array(EXCEPTION),
  policy: z
    .object({
      files: z.array(TEXT),
      applied: z.enum(["base", "head"]),
      hidden: z.array(FINDING),
      error: TEXT.nullable(),
      lowered: z.object({ from: LEVEL, to: LEVEL.nullable() }).nullable(),
    })
    .nullable(),
});

const RENDERED = z
  .object({
    browser: TEXT.nullable(),
    viewport: z.object({ width: COUNT, height: COUNT }),
    pages: z.array(
      z.object({
        name: TEXT,
        state: z.enum(["judged", "partial", "failed"]),
        reason: TEXT.optional(),
        schemes: z.array(z.enum(["light", "dark"])),
        themes: z.array(TEXT).optional(),
        differs: z.array(TEXT).optional(),
        refused: z.array(TEXT),
        accent: z.number().optional(),
        walk: savedWalk(),
      }),
    ),
    omitted: z.array(TEXT).optional(),
    shard: z.object({ index: COUNT, count: COUNT.max(999), pages: HEX }).nullable(),
    baseline: z.object({ kind: z.enum(["base", "report", "none"]), notes: z.array(TEXT) }).nullable(),
  })
  .nullable()
  .default(null);

/** What only a shard's report holds, so that the merged one is whole. */
const SHARD = object({
  commit: HEX.nullable(),
  coverage: z.array(COVERAGE),
  inventory: INVENTORY.optional(),
  rules: z.array(z.object({ id: ID, name: TEXT, text: z.string() })),
  "out-of-scope": z.array(z.object({ rule: ID, surface: TEXT })),
  capability: z.array(
    z.object({
      detector: TEXT,
      rule: ID,
      tier: z.enum(["T0", "T1", "T2", "T3"]),
      inputs: z.array(COVERAGE.shape.kind.unwrap()),
      summary: TEXT,
    }),
  ),
});

export const SAVED = object({
  rendered: RENDERED,
  shard: SHARD.optional(),
  stack: z.array(TEXT).default([]),
  contract: TEXT.nullable().default(null),
  exceptions: z.array(EXCEPTION).default([]),
  schema: z.literal(REPORT_SCHEMA),
  surface: z.enum(SURFACES),
  registry: z.object({
    status: z.enum(["loaded", "packs", "absent"]),
    digest: HEX.nullable(),
    warnings: z.array(TEXT),
    path: TEXT.nullable().default(null),
    version: TEXT.nullable().default(null),
    files: z.array(z.object({ path: TEXT, digest: HEX })).default([]),
    packs: z.array(TEXT).default([]),
    refused: TEXT.optional(),
  }),
  "policy-digest": HEX,
  "token-sources": z.array(z.object({ path: TEXT, format: TEXT, tokens: COUNT, external: z.boolean() })),
  level: object({
    claimed: LEVEL,
    verified: LEVEL.nullable(),
    obligations: z.array(OBLIGATION),
    "recusal-not-anchored": z.array(TEXT),
    "system-rules-not-decided": z.array(ID),
  }).nullable(),
  "design-summary": DESIGNS.summary,
  "findings-detail": z.array(FINDING),
  unjudgeable: z.array(UNJUDGEABLE),
  waivers: z.array(
    object({
      rule: TEXT,
      scope: TEXT,
      reason: TEXT,
      expiry: TEXT,
      "granted-by": TEXT,
      "counter-signed-by": TEXT,
      path: TEXT,
      line: COUNT,
      state: z.enum(["applied", "unused", "rejected"]),
      problem: TEXT.optional(),
      findings: COUNT,
      "days-left": COUNT.optional(),
    }),
  ),
  adoption: ADOPTION,
  notes: z.array(TEXT),
  ...savedTells(),
  verdict: VERDICT,
  delta: DELTA.nullable(),
  gate: z
    .object({
      passed: z.boolean(),
      reasons: z.array(
        z.object({
          kind: z.enum(["findings", "unreadable", "lost-evidence", "level", "policy", "refused", "nothing-judged"]),
          message: TEXT,
          path: TEXT.optional(),
          line: COUNT.optional(),
        }),
      ),
    })
    .nullable(),
  exit: z.literal([0, 1, 3, 4]),
});
