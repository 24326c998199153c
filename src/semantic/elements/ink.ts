import { BLACK, type Color, WHITE } from "../../syntax/values/color.ts";
import { ON_SCHEME } from "../themes/dependence.ts";
import { isSetByBoth } from "./as-child.ts";
import { type Box, type ComputedValue, cascading } from "./box.ts";
import { GUESSED, jointly, SETTLED, type Standing } from "./cascade.ts";
import { controlText } from "./controls.ts";
import { groundOf, hasUnseenStyles, isDark } from "./ground.ts";
import { paintLonghandOf } from "./icon-paint.ts";
import { hasBareCanvas } from "./scope.ts";
import { colorIn, schemeOf } from "./surface.ts";

/** The colour of the text of a box. */
export interface Ink extends Standing {
  /** Undefined where it cannot be known. */
  readonly color: Color | undefined;
  /** Absent for the browser's own colour. */
  readonly declared: ComputedValue | undefined;
  /** The box on which that declaration stands. */
  readonly setter: Box | undefined;
}

/** The browser gives these a colour of their own, in place of their parent's. */
const OWN_COLOR = /^(a|button|input|select|textarea|option|mark|dialog)$/;
const BROWSERS_OWN = /^(initial|canvastext)$/i;
const INHERITS = /^(inherit|unset|currentcolor)$/i;

function inkWith({ certain, dependence, undecided }: Standing, { color, declared, setter }: Partial<Ink> = {}): Ink {
  return { certain, dependence, undecided, color, declared, setter };
}

const rootOf = cascading((box: Box, above: Box | undefined): Box => above ?? box);

function canvasText(box: Box): Ink {
  const { scope, situation } = rootOf(box);
  const isLight = box.inherited("color-scheme") !== undefined && schemeOf(box) === "dark";
  const certain = hasBareCanvas(scope, situation.environment);
  const isUnseen = !certain && situation.environment.theme.scheme === "dark";
  const standing = jointly({ ...SETTLED, certain, dependence: ON_SCHEME }, rootOf(box).standing("color-scheme"));
  return inkWith(standing, { color: isLight || isUnseen ? WHITE : BLACK });
}

function hasBrowserColor({ is, via, scope }: Box): boolean {
  if (via?.pseudoElement) return via.pseudoElement === "placeholder";
  if (is.tag === "font" || (is.tag === "body" && is.element?.attributes.text)) return true;
  return OWN_COLOR.test(is.tag) && !scope.isReset;
}

export const inkOf = cascading((box: Box, above: Ink | undefined): Ink => {
  const declared = box.computed((box.is.tag === "svg" && paintLonghandOf(box)) || "color");
  // The glyphs are then painted by something else than `color`.
  if (box.computed("background-clip")?.value === "text" || box.computed("text-fill-color")) return inkWith(GUESSED);
  if (box.node.doubts.includes("text")) return inkWith(GUESSED);
  if (declared && !INHERITS.test(declared.value)) {
    const isAssumed = box.node.isRoot && !box.is.element && !box.via && !box.scope.isPage;
    const standing = jointly(
      declared,
      isAssumed || box.node.hasUnknownClasses || isSetByBoth(box, "color") ? GUESSED : SETTLED,
    );
    if (BROWSERS_OWN.test(declared.value)) {
      const own = canvasText(box);
      return inkWith(jointly(standing, own), { color: own.color, declared, setter: box });
    }
    const color = colorIn(box, declared.value);
    if (color || !box.node.isRoot) return inkWith(standing, { color, declared, setter: box });
    // The page's text, in a colour that could not be read, most likely suits its ground.
    const ground = groundOf(box);
    return inkWith(jointly(jointly(standing, ground), GUESSED), {
      color: isDark(ground) ? WHITE : BLACK,
      declared,
      setter: box,
    });
  }
  if (!declared && hasBrowserColor(box)) {
    const color = hasUnseenStyles(box) ? undefined : controlText(box);
    const standing = color ? { ...SETTLED, dependence: ON_SCHEME } : GUESSED;
    return inkWith(jointly(jointly(standing, box.standing("color")), box.inherited("color-scheme") ?? SETTLED), {
      color,
    });
  }
  const inherited = above ?? canvasText(box);
  // What the root inherits is black in Chromium, whatever its scheme.
  const isGuess = declared ? !above && inherited.color !== BLACK : hasUnseenStyles(box);
  const own = jointly(box.standing("color"), isGuess ? GUESSED : SETTLED);
  return own === SETTLED ? inherited : inkWith(jointly(own, inherited), inherited);
});
