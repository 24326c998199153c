import * as z from "zod";
import { RENDER_TARGET } from "../../browser/config.ts";
import { splitFrame } from "../../model/walk.ts";
import { resolveInside } from "../../tree/paths.ts";
import { DESIGN_FILE } from "./settings.ts";

const FRAME = z.string().refine((text) => {
  const { path } = splitFrame(text);
  return DESIGN_FILE.test(path) && resolveInside("", path) !== undefined;
}, "expected a frame inside the repository, such as ui.pen#Checkout, or an HTML mock-up");

const SELECTOR = z.string().min(1).max(1000);
const WIDTH = z.int().min(200).max(4000);

const STATE = z.strictObject({
  frame: FRAME.describe("The frame that shows the state."),
  page: RENDER_TARGET.optional().describe("A page that is in the state. The default is the pair's."),
  click: SELECTOR.optional().describe("What to click first."),
  hover: SELECTOR.optional().describe("What the pointer is over."),
  focus: SELECTOR.optional().describe("What has keyboard focus."),
});

const PAIR = z.strictObject({
  page: RENDER_TARGET.describe("An HTML file, a URL, or a page or story of what is rendered."),
  frame: FRAME.describe("A frame, as ui.pen#Name or ui.figma.json#Name, or an HTML mock-up."),
  root: SELECTOR.optional().describe("The element that the frame shows. The default is the whole page."),
  ignore: z.array(SELECTOR).optional().describe("Selectors in the page, and names or ids in the design, to leave out."),
  width: WIDTH.optional().describe("Of the viewport, for a mock-up or with root."),
  widths: z.array(WIDTH).max(12).optional().describe("Other widths, at which nothing may overflow or be cut off."),
  dark: z.union([z.boolean(), FRAME]).optional().describe("The dark frame, or true for this frame's dark theme."),
  rtl: z.union([z.boolean(), RENDER_TARGET]).optional().describe("The right-to-left page, or true to turn this one."),
  locale: RENDER_TARGET.optional().describe("The same page in a second language."),
  states: z.array(STATE).max(24).optional().describe("Other states, each against its own frame."),
});

const TOLERANCES = z.strictObject({
  length: z.number().min(0).optional().describe("Positions, sizes, radii and shadows, in px. The default is 1."),
  fine: z.number().min(0).optional().describe("Font size and stroke width, in px. The default is 0.4."),
  color: z.number().min(0).optional().describe("In ΔE2000. The default is 1."),
  opacity: z.number().min(0).max(1).optional().describe("The default is 0.02."),
});

const SETTINGS = z.strictObject({ pairs: z.array(PAIR).optional(), tolerances: TOLERANCES.optional() });

export const WALK = z.union([SETTINGS, z.array(PAIR)]);
