import { definePack } from "../pack.ts";
import { SECTION } from "./section.ts";

export default definePack({
  name: "slop",
  // Some tells are decided by those packs' detectors.
  needs: ["a11y", "pds"],
  section: SECTION,
  isImpliedBy: ({ interop }) => Boolean(interop?.impeccable || interop?.detectorBaseline),
  start: async (setup) => (await import("./impeccable/hooks.ts")).start(setup),
});
