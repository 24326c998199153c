import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp } from "../support/verdicts.ts";

const RULE = "a11y:declared-contrast";
const APP = themedApp();

async function changeOf(base, edits) {
  expect(findingsOf(await judge(base), RULE).some(({ blocking }) => blocking)).toBe(true);
  const report = await compare(base, edits);
  return {
    statuses: [...new Set(findingsOf(report, RULE).map(({ status }) => status))].sort(),
    fixed: report.delta.fixed.filter(({ rule }) => rule === RULE).length,
  };
}
const UNCHANGED = { statuses: ["existing"], fixed: 0 };

describe("faint text that a change leaves as it was", () => {
  it("stays old when its classes are sorted", async () => {
    const button = (classes) => component(`<button className="${classes}">Pay</button>`);
    const base = { ...APP, ...button("text-white bg-pink-500 hover:bg-pink-300") };
    expect(await changeOf(base, button("hover:bg-pink-300 bg-pink-500 text-white"))).toEqual(UNCHANGED);
  });

  it("stays old when two elements with no words change places", async () => {
    const [faint, fainter] = ["text-gray-400", "text-gray-200"].map((ink) => `<i className="${ink}">{props.a}</i>`);
    const card = (inside) => component(`<div className="bg-white">${inside}</div>`);
    expect(await changeOf({ ...APP, ...card(faint + fainter) }, card(fainter + faint))).toEqual(UNCHANGED);
  });

  it("stays old when its element becomes a component, which moves the blame to the ground", async () => {
    const base = { ...APP, ...component('<div className="bg-white"><p className="text-gray-300">Fare</p></div>') };
    const hint = 'const Hint = ({ children }) => <p className="text-gray-300">{children}</p>;';
    const head = component('<div className="bg-white"><Hint>Fare</Hint></div>', hint);
    expect(await changeOf(base, head)).toEqual(UNCHANGED);
  });

  it("stays old when a file is split, whichever fault comes first", async () => {
    const part = (name, ink) => `export const ${name} = (props) => <p className="bg-white ${ink}">{props.a}</p>;`;
    const rows = (...inks) => inks.map((ink) => `<p className="bg-white ${ink}">{props.a}</p>`).join("");
    const base = { ...APP, ...component(`<div>${rows("text-gray-200", "text-gray-400")}</div>`) };
    const head = {
      ...component(
        "<div><A a={props.a} /><B a={props.a} /></div>",
        'import { A } from "./A"; import { B } from "./B";',
      ),
      "A.tsx": part("A", "text-gray-400"),
      "B.tsx": part("B", "text-gray-200"),
    };
    expect(await changeOf(base, head)).toEqual(UNCHANGED);
  });

  it("stays old when its stylesheet and its tokens are moved", async () => {
    const files = (folder) => ({
      [`${folder}/tokens.css`]: ":root { --hint: #bbbbbb; }",
      [`${folder}/hint.css`]: ".hint { color: var(--hint); background: #ffffff; }",
    });
    const gone = Object.fromEntries(Object.keys(files("old")).map((path) => [path, null]));
    expect(await changeOf(files("old"), { ...gone, ...files("new") })).toEqual(UNCHANGED);
  });

  it("stays old when its token is renamed", async () => {
    const files = (name) => ({
      "tokens.css": `:root { ${name}: #555555; --paper: #ffffff; } .dark { ${name}: #444444; --paper: #111111; }`,
      "hint.css": `.hint { color: var(${name}); background: var(--paper); }`,
    });
    expect(await changeOf(files("--hint"), files("--muted"))).toEqual(UNCHANGED);
  });
});

describe("faint text that a change adds", () => {
  const card = (inside) => component(`<div className="bg-white">${inside}</div>`);
  const faint = '<p className="text-gray-300">Fare</p>';

  it("is new as a copy of the old, words and all", async () => {
    const copy = { "Copy.tsx": `export const Copy = () => <div className="bg-white">${faint}</div>;` };
    expect(await changeOf({ ...APP, ...card(faint) }, copy)).toEqual({ statuses: ["existing", "new"], fixed: 0 });
  });

  it("is new though another element with the same words is mended", async () => {
    const both = (first, second) => card(`<p className="${first}">Fare</p><b className="${second}">Fare</b>`);
    const change = await changeOf(
      { ...APP, ...both("text-gray-300", "text-black") },
      both("text-black", "text-gray-300"),
    );
    expect(change).toEqual({ statuses: ["new"], fixed: 1 });
  });

  it("is not excused by a worse fault that the change deletes from another file", async () => {
    const other = { "Tag.tsx": 'export const Tag = () => <b className="bg-amber-100 text-amber-500">Late</b>;' };
    const change = await changeOf({ ...APP, ...card(faint) }, { ...card("<hr />"), ...other });
    expect(change).toEqual({ statuses: ["new"], fixed: 1 });
  });
});

describe("text that failed, and loses contrast", () => {
  const hint = (ink, ground = "#ffffff") => ({ "a.css": `.hint { color: ${ink}; background: ${ground}; }` });
  const token = (value) => ({ "tokens.css": `:root { --hint: ${value}; }` });

  it.each([
    ["too little to be seen", "#fafafa", "existing"],
    ["plainly", "#e8e8e8", "worsened"],
  ])("%s", async (_, ground, status) => {
    expect((await changeOf(hint("#999999"), hint("#999999", ground))).statuses).toEqual([status]);
  });

  it("by the little that it had", async () => {
    expect((await changeOf(hint("#eaeaea"), hint("#fefefe"))).statuses).toEqual(["worsened"]);
  });

  it("is not put down to a token that moves by too little to be seen", async () => {
    expect(await changeOf({ ...token("#999999"), ...hint("var(--hint)") }, token("#9b9b9b"))).toEqual(UNCHANGED);
  });
});

describe("text on a guessed ground, which a change to its caller makes sure", () => {
  const note = (ink) => ({ "Note.tsx": `export const Note = () => <p className="bg-stone-50/20 ${ink}">Fare</p>;` });
  const page = (around) => component(`<div ${around}><Note /></div>`, 'import { Note } from "./Note";');
  const blocks = async (ink) => {
    const base = { ...APP, ...note(ink), ...page("className={props.look}") };
    return findingsOf(await compare(base, page('className="bg-white"')), RULE).map(({ blocking }) => blocking);
  };

  it("is advice where it was as faint before", async () => {
    expect(await blocks("text-gray-400")).toEqual([false]);
  });

  it("blocks where it cannot be seen, since nobody lived with that", async () => {
    expect(await blocks("text-gray-50")).toEqual([true]);
  });
});

it("faint text that can no longer be proved is unverified, and not fixed", async () => {
  const page = (around) => component(`<div className=${around}><p className="text-gray-400">Fare</p></div>`);
  const { delta } = await compare({ ...APP, ...page('"bg-white"') }, page('{cn("bg-white", props.look)}'));
  expect([delta.fixed.length, delta.unverified.length]).toEqual([0, 1]);
});

it("an old slip does not block when a word like its own goes from another file", async () => {
  const base = {
    ...APP,
    ...component('<p className="flex ga-1">Fare</p>'),
    "notes.ts": "export const ga = 1;",
  };
  const verdicts = (report) =>
    findingsOf(report, "styles:dead-class").map(({ verdict, blocking }) => [verdict, blocking]);
  expect(verdicts(await judge(base))).toEqual([]);
  expect(verdicts(await compare(base, { "notes.ts": "export {};" }))).toEqual([["VIOLATION", false]]);
});
