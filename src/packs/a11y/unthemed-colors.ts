import { groupBy } from "../../model/collections.ts";
import type { Block, Declaration } from "../../model/facts.ts";
import { code, HOLE } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { PlacedBlock } from "../../semantic/declarations.ts";
import type { Box, ComputedValue } from "../../semantic/elements/box.ts";
import { boxesOf, inBranchOf } from "../../semantic/elements/boxes.ts";
import { isDrawnElsewhere } from "../../semantic/elements/elsewhere.ts";
import { luminanceOf } from "../../semantic/elements/ground.ts";
import { SIDES } from "../../semantic/elements/longhands.ts";
import { LARGE_TEXT_FLOOR, readingsOf, themesShowing } from "../../semantic/elements/readings.ts";
import { colorIn } from "../../semantic/elements/surface.ts";
import { blocksIn } from "../../semantic/tailwind/blocks.ts";
import { describeTheme, type Environment } from "../../semantic/themes/environments.ts";
import { BLACK, type Color, chroma, colorKey, composite, contrast, toHex, WHITE } from "../../syntax/values/color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type BothSides, type Remark, siteOf } from "../detector.ts";
import { formerOf } from "../former.ts";
import { spelled } from "./contrast-changes.ts";
import { GREY } from "./contrast-doubts.ts";

const PARTS: Readonly<Record<string, string>> = {
  color: "text",
  "background-color": "background",
  ...Object.fromEntries(SIDES.map((side) => [`border-${side}-color`, "border"])),
  "caret-color": "caret",
  "outline-color": "outline",
  fill: "fill",
  stroke: "stroke",
};

const MIDDLE_GREY = 0.18;

/** A longhand of one element in one theme. */
interface Paint {
  readonly environment: Environment;
  readonly box: Box;
  readonly declared: ComputedValue | undefined;
  readonly color: Color | undefined;
}

function paintsOf(box: Box, longhand: string): Paint[] {
  return themesShowing(box).map((environment) => {
    const themed = box.assuming([], environment);
    const declared = themed.computed(longhand);
    return { environment, box: themed, declared, color: colorIn(themed, declared?.value) };
  });
}

function paintingBlocks(analysis: Analysis, file: SourceFile): Map<string, Block[]> {
  const paints = ({ kind, declarations }: Block): boolean =>
    kind === "style" &&
    declarations.some(({ property }) =>
      /^((background|outline|border(-[a-z]+)?)(-color)?|(caret-)?color|fill|stroke)$/.test(property),
    );
  return groupBy(blocksIn(analysis, file).filter(paints), ({ anchor, label, conditions }) =>
    [anchor, label, ...conditions].join("\0"),
  );
}

/**
 * The colours that followed the theme until this change, and that it fixes. This needs only one half of a pair, so it
 * also speaks where the other comes from a library, or from markup that cannot be followed. `known` are reported already.
 */
export function* unthemedColors({ base, head }: BothSides, known: ReadonlySet<Declaration>): Generator<Remark> {
  for (const file of head.judged) {
    const old = formerOf(base, file);
    if (!old || old.text === file.text || isDrawnElsewhere(head, file)) continue;
    const before = paintingBlocks(base, old);
    for (const [key, blocks] of paintingBlocks(head, file)) {
      const twins = before.get(key);
      for (const [at, block] of twins?.length === blocks.length ? blocks.entries() : []) {
        const [box] = boxesOf({ file, block }, head);
        const [oldBox] = boxesOf({ file: old, block: twins?.[at] ?? block }, base);
        if (!box || !oldBox) continue;
        yield* inBlock({ file, block }, box, oldBox, known);
      }
    }
  }
}

/** Each arm of a block's conditions, against the same arm before. */
function* inBlock(placed: PlacedBlock, box: Box, oldBox: Box, known: ReadonlySet<Declaration>): Generator<Remark> {
  const said = new Set<number>();
  for (const longhand of Object.keys(PARTS)) {
    for (const contender of box.contenders(longhand)) {
      const { block, declaration } = contender;
      if (block !== placed.block || known.has(declaration) || said.has(declaration.start)) continue;
      const declared = inBranchOf(box, contender).computed(longhand);
      if (declared?.declaration !== declaration) continue;
      const [now = [], before = []] = [box, oldBox].map((each) => paintsOf(inBranchOf(each, contender), longhand));
      const remark = judge(declared, now, before, longhand);
      if (!remark) continue;
      said.add(declaration.start);
      yield remark;
    }
  }
}

function judge(
  declared: ComputedValue,
  now: readonly Paint[],
  before: readonly Paint[],
  longhand: string,
): Remark | undefined {
  const fixed = now[0]?.color;
  if (!fixed || fixed.alpha < 1 || now.some(({ color }) => !color || colorKey(color) !== colorKey(fixed)))
    return undefined;
  const isFine = (paint: Paint): boolean => /^(background-)?color$/.test(longhand) && isSeenReadable(paint);
  const oldIn = ({ environment }: Paint): Paint | undefined =>
    before.find((each) => each.environment.theme.name === environment.theme.name);
  // A pale panel in a dark theme is a fault though its text can be read, unless the change chose that text for it.
  const isGlaring = (paint: Paint): boolean =>
    longhand === "background-color" &&
    chroma(fixed) < GREY &&
    (paint.environment.theme.scheme === "dark") === luminanceOf(fixed) > MIDDLE_GREY &&
    paint.box.computed("color")?.value === oldIn(paint)?.box.computed("color")?.value;
  const didVary = new Set(before.map(({ declared: old }) => old?.value)).size > 1;
  const turned = now.find((paint) => {
    const old = oldIn(paint)?.color;
    // A tint was laid on a page that is taken to be as light or as dark as its theme.
    const seen = old && composite(old, paint.environment.theme.scheme === "dark" ? BLACK : WHITE);
    return didVary && seen && contrast(seen, fixed) >= LARGE_TEXT_FLOOR && (isGlaring(paint) || !isFine(paint));
  });
  // A variable, or a plugin's colour, whose value was not read most likely follows the theme too.
  const unread = before[0]?.color ? undefined : before[0]?.declared?.declaration;
  const variable =
    unread?.value.match(/--[\w-]+/)?.[0] ?? (unread?.value.includes(HOLE) ? unread.utility?.step : undefined);
  const isDoubted =
    variable !== undefined &&
    chroma(fixed) < GREY &&
    now.some(({ environment }) => environment.theme.scheme === "dark") &&
    !now.every(isFine);
  if (!turned && !isDoubted) return undefined;
  const old = turned && oldIn(turned);
  const was = old?.color
    ? `was ${code(toHex(old.color))} in ${describeTheme(old.environment.theme)}`
    : `came from ${code(variable ?? "")}`;
  const former = spelled((old?.declared ?? before[0]?.declared ?? declared).declaration);
  // It is a token that changed, and the finding stands there.
  if (former === spelled(declared.declaration)) return undefined;
  return {
    ...siteOf(declared),
    subject: `unthemed ${longhand}`,
    verdict: "NEEDS_REVIEW",
    violation: `the ${PARTS[longhand]} of ${code(declared.block.label)} ${was}, and this change makes it ${code(toHex(fixed))} in every theme`,
    remedy: `restore ${code(former)}, unless ${longhand === "background-color" ? "it is meant to look the same in every theme" : "the background is fixed too"}`,
  };
}

/** Source shows both halves near the element, and they can be read. */
function isSeenReadable({ box }: Paint): boolean {
  const readings = readingsOf(box).filter(
    ({ certain, ink, ground }) => certain || [ink.setter, ground.painter].every((each) => each && !each.node.isRoot),
  );
  return readings.length > 0 && readings.every(({ ratio }) => ratio >= LARGE_TEXT_FLOOR);
}
