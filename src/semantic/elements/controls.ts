import { BLACK, type Color, WHITE } from "../../syntax/values/color.ts";
import { query } from "../analysis.ts";
import { declarationsByProperty } from "../declarations.ts";
import { setupsOf } from "../tailwind/setups.ts";
import type { Box } from "./box.ts";
import { settersOf } from "./longhands.ts";
import { hasBrowserScheme } from "./scope.ts";
import { schemeOf } from "./surface.ts";

const TEXT_FIELD = /^(text|email|password|search|tel|url|number|)$/;
/** Chromium's `Field` in the dark scheme. */
const DARK_FIELD: Color = { ...BLACK, r: 59 / 255, g: 59 / 255, b: 59 / 255 };

function isTextField({ is: { tag }, node: { attributes } }: Box): boolean {
  return tag === "textarea" || (tag === "input" && TEXT_FIELD.test(attributes.type ?? ""));
}

/** The tags, classes and ids that a rule paints only inside something, which may be around any component. */
const paintedInside = query((analysis): ReadonlySet<string> => {
  const selectors = ["color", "background-color"]
    .flatMap((longhand) => settersOf(analysis, longhand))
    .flatMap((property) => declarationsByProperty(analysis).get(property) ?? [])
    .flatMap(({ block }) => (block.scoped ? [] : block.selectors));
  return new Set(
    selectors.flatMap(
      (selector) =>
        (selector.includes(" ") && selector.slice(selector.lastIndexOf(" ")).match(/[.#]?[\w-]+|\*/g)) || [],
    ),
  );
});

/** Undefined unless all that could style the control was read. */
function schemeOfControl(box: Box): "light" | "dark" | undefined {
  const { is, node, via, scope } = box;
  const isSeen = is.element !== undefined && !via?.pseudoElement && !node.isOpaque && node.doubts.length === 0;
  if (!isSeen || !hasBrowserScheme(scope)) return undefined;
  const painted = paintedInside(scope.analysis);
  if (!scope.isPage && [is.tag, "*", ...node.keys.keys()].some((key) => painted.has(key))) return undefined;
  // A theme's name does not darken a control.
  return box.inherited("color-scheme") ? schemeOf(box) : "light";
}

/** The colour that the browser gives the text of a control. */
export function controlText(box: Box): Color | undefined {
  const scheme = /^(button|select)$/.test(box.is.tag) || isTextField(box) ? schemeOfControl(box) : undefined;
  return scheme && (scheme === "dark" ? WHITE : BLACK);
}

/** The fill that the browser gives a text field. The preflight of Tailwind 4 takes it away, and a plugin may replace it. */
export function fieldFill(box: Box): Color | undefined {
  const scheme = isTextField(box) ? schemeOfControl(box) : undefined;
  const isRestyled = (): boolean =>
    setupsOf(box.scope.analysis, box.scope.file).some(
      ({ version, unread, libraries }) => version === 4 || unread.length + libraries.length > 0,
    );
  if (scheme === undefined || isRestyled()) return undefined;
  return scheme === "dark" ? DARK_FIELD : WHITE;
}
