import type { JsonObject } from "../../../model/facts.ts";
import { code, listOf, plural } from "../../../model/message.ts";
import { itemsOf, type RunArtifact, textOf } from "../design-run.ts";
import { type Evidence, failed, type Shortfall, unverified } from "./outcome.ts";

/** A banned rule that fires against a direction, with the declared value that shows it. */
interface Firing {
  readonly rule: string;
  readonly value: string;
}

const G1 = "l2-gate-g1";
const REDIVERGE = "diverge once more, with the assignment of PDS §4 rule 2";

function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));
}

function handleOf(direction: RunArtifact): string {
  return direction.text("handle") ?? direction.author;
}

/** G1 DISTINCTNESS (PDS §3 rule 1), recomputed. */
export function* distinctness(evidence: Evidence): Generator<Shortfall> {
  const directions = evidence.run.of("DIRECTION");
  const axes = evidence.run.of("DESIGN-BRIEF")[0]?.map("axes");
  if (axes)
    yield* positions(
      directions.filter((direction) => direction.map("positions")),
      axes,
    );
  else yield unverified(G1, "the run has no brief with axes to count differences on", "include the brief");
  const signatureOf = (direction: RunArtifact): string | undefined => direction.text("signature")?.toLowerCase();
  for (const [a, b] of pairsOf(directions)) {
    if (signatureOf(a) === undefined || signatureOf(a) !== signatureOf(b)) continue;
    yield failed(
      G1,
      b.site("signature"),
      `signature ${handleOf(a)}`,
      `G1: ${code(handleOf(a))} and ${code(handleOf(b))} have the same signature`,
      REDIVERGE,
    );
  }
  yield* bannedSlop(directions, evidence);
}

/** Only the brief's axes count, and only positions that the brief lists. */
function* positions(directions: readonly RunArtifact[], axes: JsonObject): Generator<Shortfall> {
  const positionOf = (direction: RunArtifact, axis: string): string | undefined =>
    textOf(direction.map("positions")?.[axis]);
  const sound = new Set(directions);
  for (const direction of directions) {
    for (const [axis, listed] of Object.entries(axes)) {
      const [taken, allowed] = [positionOf(direction, axis), itemsOf(listed).map(String)];
      if (taken !== undefined && allowed.includes(taken)) continue;
      sound.delete(direction);
      const fault = taken === undefined ? "takes no position" : `takes ${code(taken)}, which the brief does not list,`;
      yield failed(
        G1,
        direction.site("positions"),
        axis,
        `G1: ${code(handleOf(direction))} ${fault} on the axis ${code(axis)}`,
        `take ${listOf(
          allowed.map((each) => code(each)),
          "or",
        )}`,
      );
    }
  }
  for (const [a, b] of pairsOf([...sound])) {
    const apart = Object.keys(axes).filter((axis) => positionOf(a, axis) !== positionOf(b, axis)).length;
    if (apart >= 2) continue;
    const violation = `G1: ${code(handleOf(a))} and ${code(handleOf(b))} differ on ${plural(apart, "axis", "axes")} of the brief, and must on 2`;
    yield failed(G1, b.site("positions"), `apart ${handleOf(a)}`, violation, REDIVERGE);
  }
}

/** The ledger is a self-report, so the test is made on it and on what this run saw, before any waiver. */
function* bannedSlop(directions: readonly RunArtifact[], { run, rules, observed }: Evidence): Generator<Shortfall> {
  const isBanned = (id: string): boolean => rules.get(id)?.class === "slop" && rules.get(id)?.tier === "T0";
  const ledger = run.artifacts.flatMap((artifact) => artifact.entries("g1-signatures"));
  const recorded = new Map<RunArtifact, Firing[]>();
  const seen = new Map<RunArtifact, Firing[]>();
  for (const direction of directions) {
    const handle = code(handleOf(direction));
    const own = observed.filter(
      ({ rule, path, verdict }) => isBanned(rule) && path === direction.file.path && verdict === "VIOLATION",
    );
    seen.set(
      direction,
      own.map(({ rule, subject }) => ({ rule, value: subject })),
    );
    const entry = ledger.find(({ fields }) => fields.direction === direction.text("handle"));
    if (!entry) {
      yield unverified(
        G1,
        `no banned-slop signature is recorded for ${handle}`,
        `add one under ${code("g1-signatures")}, empty or not`,
      );
      continue;
    }
    const fires = itemsOf(entry.fields.fires).map(toFiring);
    recorded.set(direction, fires);
    for (const { rule } of fires.filter((firing) => !isBanned(firing.rule))) {
      yield failed(
        G1,
        entry.site,
        `unlisted ${rule}`,
        `G1: the signature of ${handle} has ${code(rule)}, which is not on the ban list`,
        "record only slop rules of tier T0",
      );
    }
    for (const { rule, subject } of own.filter((draft) => !fires.some((firing) => firing.rule === draft.rule))) {
      yield failed(
        G1,
        entry.site,
        `omits ${handleOf(direction)} ${rule}`,
        `G1: the signature of ${handle} omits ${code(rule)}, which fires against it`,
        `record ${code(`${rule}=${subject}`)}`,
      );
    }
  }
  for (const [a, b] of pairsOf(directions)) {
    if (![recorded, seen].some((firings) => shares(firings.get(a) ?? [], firings.get(b) ?? []))) continue;
    yield failed(
      G1,
      b.site("handle"),
      `shares ${handleOf(a)}`,
      `G1: ${code(handleOf(a))} and ${code(handleOf(b))} share a banned-slop signature`,
      REDIVERGE,
    );
  }
}

function toFiring(written: unknown): Firing {
  const [rule = "", ...value] = String(written).split("=");
  return { rule: rule.trim(), value: value.join("=").trim().toLowerCase() };
}

/** Two ids in common, or one that the same value shows in both. */
function shares(a: readonly Firing[], b: readonly Firing[]): boolean {
  const common = new Set(a.filter(({ rule }) => b.some((other) => other.rule === rule)).map(({ rule }) => rule));
  return (
    common.size >= 2 ||
    a.some(({ rule, value }) => value !== "" && b.some((other) => other.rule === rule && other.value === value))
  );
}
