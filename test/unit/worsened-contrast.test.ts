import { describe, expect, it } from "vitest";
import { compare } from "../support/checking.ts";
import { component, findingsOf, themedApp } from "../support/verdicts.ts";

const tokens = (hint) => ({ "tokens.css": `:root { --hint: ${hint}; }` });
const rule = (ground) => ({ "a.css": `.hint { color: var(--hint); background: ${ground}; }` });
const after = async (edits) =>
  findingsOf(await compare({ ...tokens("#999999"), ...rule("#ffffff") }, edits), "a11y:declared-contrast").map(
    ({ path, status }) => `${path} ${status}`,
  );

describe("text that failed before", () => {
  it.each([
    ["stays old debt when a token makes it worse", tokens("#cccccc"), ["a.css existing", "tokens.css new"]],
    ["is not put down to a token that makes it better", tokens("#888888"), ["a.css existing"]],
    ["is worsened where its own rule makes it worse", rule("#dddddd"), ["a.css worsened"]],
  ])("%s", async (_, edits, expected) => {
    expect((await after(edits)).sort()).toEqual(expected);
  });
});

describe("a colour that failed in one arm", () => {
  const key = (ink) =>
    component(
      `<p className={cn("${ink}", props.tone === "day" && "bg-white", props.tone === "night" && "bg-black")}>Fare</p>`,
    );
  const blocking = async (before, now) =>
    findingsOf(await compare({ ...themedApp(), ...key(before) }, key(now)), "a11y:declared-contrast")
      .filter(({ blocking, status }) => blocking && status !== "existing")
      .map(({ violation }) => violation);

  it("is new where a change makes it fail in the other", async () => {
    expect(await blocking("text-gray-50", "text-gray-900")).toEqual([expect.stringContaining("on `#000000`")]);
  });

  it("stays old where its ground is only spelled anew", async () => {
    const on = (ground) =>
      component(`<main className="bg-white"><p className="${ground} text-gray-300">Fare</p></main>`);
    const report = await compare({ ...themedApp(), ...on("bg-gray-50") }, on(""));
    expect(findingsOf(report, "a11y:declared-contrast").map(({ status }) => status)).toEqual(["existing"]);
  });

  it("stays old where a change makes it fail a little less", async () => {
    expect(await blocking("text-gray-50", "text-gray-200")).toEqual([]);
  });
});
