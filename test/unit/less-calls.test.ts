import { expect, it } from "vitest";
import { judge, places } from "../support/checking.ts";

const contrastIn = async (less) =>
  places((await judge({ "a.less": less })).findings.filter(({ rule }) => rule === "a11y:declared-contrast"));

it("takes a rule's call of its own name for the mixin of that name", async () => {
  const less = ".hint() { color: #bbb; }\n.hint { .hint(); background: #fff; }";
  expect(await contrastIn(less)).toHaveLength(1);
});

it("follows a long chain of Less mixins, each of which calls the next", async () => {
  const chain = Array.from({ length: 18 }, (_, at) => `.m${at}() { .m${at + 1}(); }`).join("\n");
  const less = `.m18() { color: #bbb; }\n${chain}\n.hint { .m0(); background: #fff; }`;
  expect(await contrastIn(less)).toHaveLength(1);
});
