import type { Rule } from "../../model/rule.ts";
import { definePack } from "../pack.ts";
import { TEAM } from "./config.ts";

export default definePack({
  name: "team",
  config: TEAM.describe("The team's own rules. Each becomes the rule team:<name>, and runs with any pack."),
  rulesFrom: (config, siteOf) =>
    Object.entries(config).map(
      ([name, { severity = 4, ...options }]): Rule => ({
        id: `team:${name}`,
        name,
        prose: `A rule of this team's own, from its config.\n\nRemedy: ${options.message}`,
        class: "system",
        tier: "T1",
        surface: "core",
        enforcedBy: "check",
        severity,
        status: "stable",
        systemBlind: false,
        sources: [],
        detector: "team-rule",
        options,
        supersedes: [],
        origin: "pack",
        site: siteOf([name]),
      }),
    ),
});
