import { nameOfPair } from "../../model/walk.ts";
import { definePack } from "../pack.ts";
import { withoutFalseFixes } from "./change.ts";
import { WALK } from "./config.ts";
import { SECTION } from "./section.ts";
import { walkSettingsOf } from "./settings.ts";

export default definePack({
  name: "walk",
  needs: ["pen"],
  config: WALK.describe("Pages to measure against their design frames. A list is short for pairs."),
  section: SECTION,
  isImpliedBy: ({ frames = [] }) => frames.length > 0,
  start({ config, request, rules }) {
    const walk = walkSettingsOf(config, request.frames, request.render);
    const ids = new Set(rules.map(({ id }) => id));
    return {
      pages: {
        names: walk.pairs.map(nameOfPair),
        render: async (job) => (await import("./measure/walks.ts")).walkSide({ ...job, walk, rules: ids }),
      },
      report: withoutFalseFixes,
    };
  },
});
