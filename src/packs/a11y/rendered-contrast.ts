import * as z from "zod";
import type { Blame, Capture, RenderedNode, TextSample } from "../../model/capture.ts";
import { lineage } from "../../model/geometry.ts";
import { code } from "../../model/message.ts";
import { inTheme, isControl, isInactive, isLargeText, labelsOf, selectorOf } from "../../model/rendered-nodes.ts";
import { BLACK, contrast, formatRatio, parseColor, toHex } from "../../syntax/values/color.ts";
import { mendContrast } from "../../syntax/values/legible.ts";
import { defineDetector, type Sighting } from "../detector.ts";
import { slackAt } from "./slack.ts";

const PAINTED = /^(a gradient|a text shadow|several colours)$/;
const LOGO = /(^|[\s_-])(logo|logotype|wordmark)($|[\s_-])/i;

export default defineDetector({
  name: "rendered-contrast",
  summary: "measures text against the background that is painted behind it, in each state and theme",
  tier: "T2",
  inputs: [],
  measures: ["contrast"],
  options: () => ({
    text: z.number().min(1).default(4.5),
    large: z.number().min(1).default(3),
    /** Judge hover and focus too. */
    states: z.boolean().default(true),
  }),
  decides: { "core:contrast-applied": { states: false }, "web:contrast-ratio": {} },
  *look(capture: Capture, { text, large, states }): Generator<Sighting> {
    const { nodes, texts } = capture;
    const idleLabels = new Set(
      nodes.flatMap((node, at) => (isControl(node) && isInactive(nodes, at) ? labelsOf(nodes, at) : [])),
    );
    const resting = new Map(texts.filter(({ state }) => state === "rest").map((sample) => [sample.node, sample]));
    for (const sample of texts) {
      const node = nodes[sample.node];
      if (!node || (!states && sample.state !== "rest")) continue;
      const floor = isLargeText(node.style) ? large : text;
      if (!sample.varies && ratioOf(sample) >= floor) continue;
      const atRest = sample.state === "rest" ? undefined : resting.get(sample.node);
      if (isExempt(nodes, sample, idleLabels) || (atRest?.varies && sample.varies)) continue;
      const sighting = describe(capture, sample, floor, atRest);
      if (!atRest || atRest.varies || ratioOf(atRest) >= floor) yield sighting;
      else if (!sample.varies && ratioOf(sample) < ratioOf(atRest)) {
        // What fails at rest too is one finding, which the worst state leads.
        const { subject, blame = [] } = describe(capture, atRest, floor, undefined);
        yield { ...sighting, subject, blame: [...blame, ...(sighting.blame ?? [])] };
      }
    }
  },
});

function ratioOf({ ink, ground }: Pick<TextSample, "ink" | "ground">): number {
  return contrast(parseColor(ink) ?? BLACK, parseColor(ground) ?? BLACK);
}

/** WCAG 2.2 SC 1.4.3 asks nothing of what is inactive, of logos, or of text that is no language. */
function isExempt(
  nodes: readonly RenderedNode[],
  { node, ink, ground, varies }: TextSample,
  idleLabels: ReadonlySet<number>,
): boolean {
  const line = lineage(nodes, node);
  const family = line.flatMap((at) => nodes[at] ?? []);
  const { text = "", style = {} } = family[0] ?? {};
  const isLogo = ({ attributes: { role, id, class: classes } }: RenderedNode): boolean =>
    role === "img" || LOGO.test(`${id} ${classes}`);
  const isGlyph =
    (text !== "" && !/[\p{L}\p{N}]/u.test(text)) ||
    /icon|symbols/i.test(style["font-family"] ?? "") ||
    (/^\p{L}$/u.test(text) && family.some((each) => isControl(each) && each.attributes["aria-label"]));
  return (
    isGlyph ||
    isInactive(nodes, node) ||
    line.some((at) => idleLabels.has(at)) ||
    family.slice(0, 3).some(isLogo) ||
    (ink === ground && !varies && isDecorative(nodes, node))
  );
}

function isDecorative(nodes: readonly RenderedNode[], node: number): boolean {
  return lineage(nodes, node).some((at) => nodes[at]?.attributes["aria-hidden"] === "true");
}

function describe(capture: Capture, sample: TextSample, floor: number, atRest: TextSample | undefined): Sighting {
  const { nodes, view, legibleElsewhere } = capture;
  const { node, state, ink, ground, varies, placeholder } = sample;
  const { text = "" } = nodes[node] ?? {};
  const what = `${placeholder ? "the placeholder of " : text ? `${code(text, 32)} in ` : "the text of "}${code(selectorOf(nodes, node))}`;
  const when = `${state === "rest" ? "" : ` on ${state}`}${inTheme(view)}`;
  const mend = varies ? undefined : mendContrast(parseColor(ink) ?? BLACK, parseColor(ground) ?? BLACK, floor);
  const blame = placeholder ? [] : blameOf(capture, sample, floor, atRest, mend?.part !== "text");
  const common = { node, subject: `contrast ${state}`, blame };
  if (varies) {
    const [low, high] = varies.range ?? [];
    const lies =
      varies.cause === "a fill of its own"
        ? "is filled with a gradient or an image"
        : `is drawn with ${varies.cause}${/^(a gradient|an image|a video|several)/.test(varies.cause) ? " behind it" : ""}`;
    const range =
      low === undefined || high === undefined
        ? "no one ratio describes it"
        : `its pixels give ${formatRatio(low)} to ${formatRatio(high)}`;
    // An image may be another one tomorrow. What the styles paint fails for good if its best pixel does.
    if (high !== undefined && high < floor && PAINTED.test(varies.cause) && !isDecorative(nodes, node))
      return {
        ...common,
        verdict: "VIOLATION",
        cause: varies.cause,
        measure: Math.floor((floor - high) * 2) * 50,
        violation: `${what}${when} ${lies}: ${range}, and it needs ${floor}:1`,
        remedy: "change its colour, or what is behind it",
      };
    return {
      ...common,
      verdict: "NEEDS_REVIEW",
      cause: varies.cause,
      // Coarse, since pixels differ a little from run to run.
      measure: Math.ceil(Math.max(0, floor - (low ?? floor))),
      violation: `${what}${when} ${lies}: ${range}, and it needs ${floor}:1`,
      remedy:
        low !== undefined && low >= floor
          ? "check that it holds at other widths and with other content"
          : "put a solid colour or a scrim behind it, or change its colour",
    };
  }
  const ratio = ratioOf(sample);
  // Text that is never seen at all, or that is kept from screen readers, may be meant so.
  const mayBeMeant = (ink === ground && state === "rest" && !legibleElsewhere.has(text)) || isDecorative(nodes, node);
  return {
    ...common,
    verdict: mayBeMeant ? "NEEDS_REVIEW" : "VIOLATION",
    cause: `${ink} on ${ground}`,
    measure: Math.round((floor - ratio) * 100),
    slack: slackAt(ratio),
    violation: `${what} is painted ${code(ink)} on ${code(ground)}${when}, which is ${formatRatio(ratio)} and needs ${floor}:1`,
    remedy: mend
      ? `make the ${mend.part === "text" ? "text" : "background"} ${code(toHex(mend.color))}${(nodes[node]?.opacity ?? 1) < 1 ? " and opaque" : ""}, or stronger`
      : "choose another pair of colours",
  };
}

/**
 * In a state, what the state changed. At rest, opacity if there is any, then whichever colour is set nearer the text;
 * but an inherited colour that already fails where it is set is to blame on every ground.
 */
function blameOf(
  { nodes, canvas }: Capture,
  { node, groundNode, state, ink, ground }: TextSample,
  floor: number,
  atRest: TextSample | undefined,
  groundWinsTies: boolean,
): Blame[] {
  const line = lineage(nodes, node);
  const color = { node, property: "color", state };
  const behind = ["background-color", "background-image"].map((property) => ({ node: groundNode, property, state }));
  const grounds =
    groundNode === -1
      ? []
      : nodes[groundNode]?.style["background-image"] === "none"
        ? behind.slice(0, 1)
        : behind.reverse();
  const faded = line
    .filter((at) => Number(nodes[at]?.style.opacity) < 1)
    .map((at) => ({ node: at, property: "opacity", state }));
  if (atRest) return atRest.ground === ground ? [color, ...faded, ...grounds] : [...grounds, color];
  const setAt = line.findIndex((at) => nodes[nodes[at]?.parent ?? -1]?.style.color !== nodes[node]?.style.color);
  const isGroundNearer = line.includes(groundNode) && line.indexOf(groundNode) < setAt + (groundWinsTies ? 1 : 0);
  const fills = line.slice(setAt).flatMap((at) => parseColor(nodes[at]?.style["background-color"] ?? "") ?? []);
  const home = toHex(fills.find(({ alpha }) => alpha === 1) ?? parseColor(canvas) ?? BLACK);
  const failsAtHome = line.indexOf(groundNode) < setAt && ratioOf({ ink, ground: home }) < floor;
  return [...faded, ...(isGroundNearer && !failsAtHome ? [...grounds, color] : [color, ...grounds])];
}
