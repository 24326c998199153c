import { definePack } from "../pack.ts";
import { SECTION } from "./section.ts";

export default definePack({
  name: "pen",
  recommended: true,
  reads: ["designs"],
  section: SECTION,
  start: async () => ({ report: (await import("./summary.ts")).withDesigns }),
});
