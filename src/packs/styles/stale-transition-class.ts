import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { isApp } from "../../semantic/elements/unwritten.ts";
import { type Package, packageOf } from "../../semantic/graph/packages.ts";
import { classesOf, classesStyledIn } from "../../semantic/tailwind/class-uses.ts";
import { majorOf } from "../../semantic/versions.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation } from "../detector.ts";

const VUE_2_CLASS = /^(.+)-(enter|leave)$/;

export default defineDetector({
  name: "stale-transition-class",
  summary: "reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",
  tier: "T1",
  inputs: ["styles", "markup"],
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    const home = packageOf(analysis, file);
    if (!/-(enter|leave)-active/.test(file.text) || !isOnVue3(analysis, home)) return;
    const isMigrating = majorOf(home, "@vue/compat") !== undefined;
    const styled = new Set(classesStyledIn(file));
    const said = new Set<number>();
    for (const { anchor, selectors, start: from } of file.facts.blocks) {
      for (const name of classesOf(selectors)) {
        const [, transition, phase = ""] = VUE_2_CLASS.exec(name) ?? [];
        const isTransition = ["enter", "leave"].some((each) => styled.has(`${transition}-${each}-active`));
        if (!transition || !isTransition || styled.has(`${name}-from`) || namedClasses(analysis).has(name)) continue;
        // With no `<Transition>` of this name, the rule is dead under either version.
        const isNamed =
          transition === "v" ||
          [transition, transition.replace(/(?<=-)[^-]*$/, "")].some((name) => transitionNames(analysis).has(name)) ||
          !isApp(analysis, home);
        if (!isNamed) continue;
        // A nested rule writes only the end of the name.
        const prelude = file.text.slice(from, file.text.indexOf("{", from));
        const at = prelude.search(new RegExp(`(?<=${phase})(?![\\w-])`));
        if (at === -1 || said.size === said.add(from + at).size) continue;
        yield {
          ...{ file, anchor, start: from + at - phase.length, end: from + at },
          subject: name,
          // A rule for the start of leaving mostly repeats how the element looks anyway.
          verdict: phase === "enter" && !isMigrating ? "VIOLATION" : "NEEDS_REVIEW",
          violation: isMigrating
            ? `Vue 3 sets the class ${code(name)} only while its migration build imitates Vue 2`
            : `Vue 3 never sets the class ${code(name)}, so the transition does not start from this rule`,
          remedy: `write ${code(`${name}-from`)}`,
          edit: { start: from + at - phase.length, end: from + at, text: `${phase}-from` },
        };
      }
    }
  },
});

/** React's transition groups set the old classes. */
const isOnVue3 = query(
  (_analysis, home: Package): boolean =>
    majorOf(home, "react") === undefined && (majorOf(home, "vue") ?? majorOf(home, "nuxt") ?? 0) >= 3,
);

/** What markup or a script names in quotes, as `enter-from-class` does, is set by that. */
const namedClasses = query(({ files }): ReadonlySet<string> => {
  const texts = files.flatMap(({ format, text }) => (format.reader === "styles" ? [] : text));
  return new Set(texts.flatMap((text) => text.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g) ?? []));
});

/** The quoted words of markup and scripts, any of which may be the name of a transition. */
const transitionNames = query(({ files }): ReadonlySet<string> => {
  const texts = files.flatMap(({ format, text }) => (format.reader === "styles" ? [] : text));
  return new Set(texts.flatMap((text) => text.match(/(?<=["'`])[\w-]+(?=["'`]|\$\{)/g) ?? []));
});
