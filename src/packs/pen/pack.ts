import { definePack } from "../pack.ts";
import { SECTION } from "./section.ts";

export default definePack({
  name: "pen",
  recommended: true,
  reads: ["designs"],
  section: SECTION,
  async start() {
    const [{ withDesigns }, { withLongDesignChains }] = await Promise.all([
      import("./summary.ts"),
      import("./long-chains.ts"),
    ]);
    return {
      read: ({ head, base }) => ({ head: withLongDesignChains(head), base: base && withLongDesignChains(base) }),
      report: withDesigns,
    };
  },
});
