import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const MOUNTED = {
  "index.html": '<html><body><div id="root"></div><script type="module" src="/main.tsx"></script></body></html>',
  "main.tsx": 'import "./app.css";\nimport { Page } from "./Page";\ncreateRoot(root).render(<Page />);',
};
const page = (markup, above = 'import { Fare } from "./Fare";') => ({
  "Page.tsx": `${above}\nexport const Page = (props) => ${markup};`,
});
const app = (markup, more) => ({ ...themedApp(), ...MOUNTED, ...page("<Fare />"), ...component(markup), ...more });
const WHITE_BOX = '<p className="bg-white">Return fare</p>';

describe("a spread", () => {
  it.each([
    ["of a form's field brings no look", '<input className="bg-white" {...register("fare")} />', "<Fare />", "blocks"],
    [
      "of the props brings none from a plain caller",
      '<p className="bg-white" {...props}>Fare</p>',
      "<Fare />",
      "blocks",
    ],
    [
      "of the props may from one with classes",
      '<p className="bg-white" {...props}>Fare</p>',
      '<Fare className="p-2" />',
      "advice",
    ],
    [
      "of the props may from one that spreads",
      '<p className="bg-white" {...props}>Fare</p>',
      "<Fare {...props} />",
      "advice",
    ],
    ["of a call on the props may", '<p className="bg-white" {...omit(props, "id")}>Fare</p>', "<Fare />", "advice"],
    ["of some other object may", '<p className="bg-white" {...shared}>Fare</p>', "<Fare />", "advice"],
  ])("%s", async (_, markup, caller, expected) => {
    expect(await contrast(app(markup, page(caller)))).toEqual([expected]);
  });
});

it("takes a spread of the file's own function to bring a look", async () => {
  const own = component(
    '<p className="bg-white" {...look("#000")}>Fare</p>',
    "const look = (color) => ({ style: { color } });",
  );
  expect(await contrast(app("", own))).toEqual(["advice"]);
});

describe("a condition", () => {
  const onCard = (list) => app(`<div className={${list}}><p className="text-white">Return fare</p></div>`);

  it("is judged in a written arm that paints nothing", async () => {
    expect(await contrast(onCard('props.isBest ? "bg-black" : "p-2"'))).toEqual(["blocks"]);
  });

  it.each([
    ["hides the element", '<div className={isOpen ? "bg-black" : "hidden"}><p className="text-white">Menu</p></div>'],
    ["may have no words", '<b className={cn("text-white", isOn ? "bg-black" : "border")}>{isOn ? "On" : ""}</b>'],
    ["no caller takes", '<p className={cn(isOnPhoto ? "text-white" : "text-ink", props.className)}>Fare</p>'],
  ])("does not block in an arm that %s", async (_, markup) => {
    expect(await contrast(app(markup))).not.toContain("blocks");
  });

  it("is not judged where every one of several may be false", async () => {
    expect(await contrast(onCard('cn(props.isBest && "bg-black", props.isWorst && "bg-red-900")'))).toEqual([]);
  });

  it("is one for all the values of a prop, and hides text in only one arm", async () => {
    const button = `<button className={cn("text-white", kind === "solid" && "bg-black", kind === "soft" && "bg-stone-100")}>
      <span className={isBusy ? "invisible" : "visible"}>Book</span></button>`;
    expect(await contrast(app(button))).toEqual(["blocks"]);
  });

  it("keeps its arms on an element that takes its caller's classes", async () => {
    const files = app('<p className={cn(isOpen && "text-stone-900", props.className)}>Return fare</p>');
    expect(findingsOf(await judge(files), "a11y:declared-contrast")).toMatchObject([
      { path: "Fare.tsx", blocking: true },
    ]);
  });

  it("that a caller settles is not paired with another caller's ground", async () => {
    const fare = '<p className={props.tone === "onDark" ? "text-white" : "text-ink"}>Return fare</p>';
    const callers = page('<div><Fare /><div className="bg-white"><Fare tone="onLight" /></div></div>');
    expect(await contrast(app(fare, callers))).not.toContain("blocks");
  });

  it("of a caller is decided too, and text that can be read in one of its arms is not reported", async () => {
    const caller = page('<div className={isLate ? "text-black" : "text-stone-900"}><Fare /></div>');
    const found = findingsOf(await judge(app(WHITE_BOX, caller)), "a11y:declared-contrast");
    expect(found.filter(({ path }) => path === "Fare.tsx")).toEqual([]);
  });

  it("that fades in a layout hides nothing", async () => {
    const above = `import { Fare } from "./Fare";
const Stops = () => <ul><Fare /></ul>;`;
    const fading = page('<div className={isReady ? "opacity-100" : "opacity-0"}><Stops /></div>', above);
    expect(await contrast(app(WHITE_BOX, fading))).toEqual(["blocks"]);
  });

  it("that fades an ancestor in hides nothing", async () => {
    const fading = page('<div className={isReady ? "opacity-100" : "opacity-0"}><Fare /></div>');
    expect(await contrast(app(WHITE_BOX, fading))).toEqual(["blocks"]);
  });
});

describe("a component is placed", () => {
  it("under thirty others", async () => {
    const steps = Array.from({ length: 30 }, (_, at) => `const Step${at} = () => <div><Step${at + 1} /></div>;`);
    const above = `import { Fare as Step30 } from "./Fare";\n${steps.join("\n")}`;
    expect(await contrast(app(WHITE_BOX, page("<Step0 />", above)))).toEqual(["blocks"]);
  });

  it("where a loader awaits it", async () => {
    const above = 'const Fare = dynamic(async () => (await import("./Fare")).Fare);';
    expect(await contrast(app(WHITE_BOX, page("<Fare />", above)))).toEqual(["blocks"]);
  });

  it.each([
    ["in the page that Next writes", "", "blocks"],
    ["in a guessed one where a script dresses the body", 'document.body.className = "bg-black";', "advice"],
  ])("%s", async (_, script, expected) => {
    const files = {
      ...themedApp({ next: "15" }),
      "pages/_app.tsx": `import "../app.css";\n${script}\nexport default ({ Component }) => <Component />;`,
      "pages/index.tsx": `export default () => ${WHITE_BOX};`,
    };
    expect(await contrast(files)).toEqual([expected]);
  });

  it.each([
    ["at the root where it is mounted", "createApp(Fare).mount(root);", "blocks"],
    ["nowhere when it is only handed to a plugin", "createApp(Shell).use(toasts, Fare).mount(root);", "advice"],
  ])("%s", async (_, mounting, expected) => {
    const files = {
      ...themedApp(),
      ...MOUNTED,
      "main.tsx": `import "./app.css";\nimport Fare from "./Fare.vue";\n${mounting}`,
      "Fare.vue": '<template><p class="bg-white">Return fare</p></template>',
    };
    expect(await contrast(files)).toEqual([expected]);
  });
});

it("doubts a class that nothing knows, beside a widget's stylesheet", async () => {
  const above = 'import "maplibre-gl/dist/maplibre-gl.css";\nimport { Fare } from "./Fare";';
  expect(await contrast(app(WHITE_BOX, page('<div className="maplibregl-ctrl"><Fare /></div>', above)))).toEqual([
    "advice",
  ]);
  expect(await contrast(app(WHITE_BOX, page('<div className="text-md"><Fare /></div>', above)))).toEqual(["blocks"]);
});

it("takes a rule for Next's own root to hold for the app", async () => {
  const files = {
    ...themedApp({ next: "15" }),
    "pages/_app.tsx": 'import "../app.css";\nexport default ({ Component }) => <Component />;',
    "pages/index.tsx": 'export default () => <p className="text-white">Return fare</p>;',
  };
  files["app.css"] += "\n#__next { background: #111111; color: #eeeeee; }";
  expect(await contrast(files)).toEqual([]);
});

it("takes no call that renders for words", async () => {
  expect(await contrast(app('<p className="bg-white text-stone-200">{renderRow("left")}</p>'))).not.toContain("blocks");
});

it("takes no class for a theme that is only ever inside one, so twenty skins stay within the limit", async () => {
  const skin = (_, at) => `.theme-${at} { --paper: #fffff${at % 10}; --ink: #000000; }
.theme-${at} .map-theme { --map-road: #444444; --map-rail: #555555; }`;
  const files = app("<p>Return fare</p>");
  files["app.css"] += Array.from({ length: 20 }, skin).join("\n");
  expect((await judge(files)).unjudgeable).toEqual([]);
});

it("blocks on an arm that is only faint on its caller's ground", async () => {
  expect(await contrast(app('<p className={isOpen ? "text-ink" : "text-stone-400"}>Fare</p>'))).toEqual(["blocks"]);
});

it("does not judge the dark theme of an app that turns dark by a filter of its own", async () => {
  const files = app('<p className="bg-white">Return fare</p>');
  files["app.css"] += "\nhtml.force-dark { filter: invert(1); }";
  expect(await contrast(files)).toEqual([]);
});

it.each([
  ["a tint under dark text", "color: #4d7d92; background: #e9e9e9", "make the text"],
  ["a fill under light text", "color: #ffffff; background: #6b69dd", "make the background"],
])("mends %s for a state so that the state still shows", async (_, pair, remedy) => {
  const report = await judge({ "a.css": `.fare:hover { ${pair}; font-size: 14px; }` });
  expect(findingsOf(report, "a11y:declared-contrast")[0].remedy).toContain(remedy);
});

it("blocks on an unseen arm of a route, which has no caller to pick another", async () => {
  const files = {
    ...themedApp({ next: "15" }),
    "app/layout.tsx": 'import "../app.css";\nexport default ({ children }) => <html><body>{children}</body></html>;',
    "app/page.tsx": 'export default () => <p className={isChosen ? "text-ink" : "text-white"}>Return fare</p>;',
  };
  expect(await contrast(files)).toEqual(["blocks"]);
});
