import { memoizeWeakly } from "../../model/collections.ts";
import type { Block, Declaration } from "../../model/facts.ts";
import { lastOf, type Placed } from "../../semantic/declarations.ts";
import type { Palette } from "../../semantic/tokens/palette.ts";
import { roleFit } from "../../semantic/tokens/purpose.ts";
import { type Color, parseColor } from "../../syntax/values/color.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

const GROUND = /^background(-color|-image)?$/;
/** Places that look the same in every theme. */
const FIXED_PLACE =
  /(^|[^a-z])(image|photo|cover|video|overlay|lightbox|invert(ed)?|inverse|on-(dark|light)|qr|print)([^a-z]|$)/i;
/** How far apart the channels of a tinted grey may be. */
const TINT = 12 / 255;
const MOST_ANCESTORS = 8;

export function isNeutral({ r, g, b }: Color): boolean {
  return Math.max(r, g, b) - Math.min(r, g, b) <= TINT;
}

/**
 * Whether a colour is half of a pair whose other half does not follow the theme, so that a token which does follow it
 * would make the text illegible. A hue under fixed text is not: that is any button.
 */
export function mustStayFixed(color: Color, placed: Placed, palette: Palette): boolean {
  const { block, declaration } = placed;
  const isText = declaration.property === "color";
  if (isNeutral(color) && FIXED_PLACE.test(block.label)) return true;
  if (!isText && !(GROUND.test(declaration.property) && isNeutral(color))) return false;
  const other = isText ? groundOf(placed) : lastOf(block, /^color$/);
  return other !== undefined && isFixed(other, palette);
}

function isFixed({ property, value }: Declaration, palette: Palette): boolean {
  if (referencesOf(value).length > 0) return false;
  if (/url\(/i.test(value)) return !/\.svg|svg\+xml|no-repeat/i.test(value);
  const color = parseColor(value);
  if (!color || color.alpha < 0.5) return false;
  // When both halves are copied from the theme, both are to be replaced.
  return !palette.equalTo("color", color).some(({ token, varies }) => varies && roleFit(token, property) > 0);
}

/** The background of the rule, or else of the nearest rule in the file that its selector extends. */
function groundOf({ file, block }: Placed): Declaration | undefined {
  const own = lastOf(block, GROUND);
  let selector = block.selectors[0] ?? "";
  for (let step = 0; !own && step < MOST_ANCESTORS && selector !== ""; step += 1) {
    const ground = groundsIn(file).get(keyOf(block, selector));
    if (ground) return ground;
    selector = selector.slice(0, Math.max(0, ...[..." >:"].map((mark) => selector.lastIndexOf(mark))));
  }
  return own;
}

function keyOf({ conditions }: Block, selector: string): string {
  return `${conditions.join()}\0${selector}`;
}

const groundsIn = memoizeWeakly(({ facts }: SourceFile): ReadonlyMap<string, Declaration> => {
  const grounds = new Map<string, Declaration>();
  for (const block of facts.blocks) {
    const ground = block.kind === "style" ? lastOf(block, GROUND) : undefined;
    if (ground) for (const selector of block.selectors) grounds.set(keyOf(block, selector), ground);
  }
  return grounds;
});
