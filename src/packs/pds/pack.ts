import { definePack } from "../pack.ts";

/** It has no records: a registry supplies the rules that its detectors decide. Its waivers serve every pack. */
export default definePack({
  name: "pds",
  always: true,
  start: async (setup) => (await import("./hooks.ts")).start(setup),
});
