// A walk of a checkout screen of some fifty components, against a plain capture of the same page.

import { fileURLToPath } from "node:url";
import { readFolder } from "../../test/stand-in/files.mjs";
import { alternate, checker, folderWith, printResults } from "./timing.mjs";

const files = readFolder(fileURLToPath(new URL("../../fixtures/walk", import.meta.url)));
const config = { "design-check.yml": "render: { width: 390 }" };
const faithful = folderWith("walk", { ...files, ...config });
const faulty = folderWith("walk-faulty", {
  ...files,
  ...config,
  "checkout.css": `${files["checkout.css"]}.pay { height: 48px; }\n`,
});
const page = ["--json", "--render", "checkout.html"];
const walk = [...page, "--frame", "checkout.pen#Checkout"];

printResults(
  "The component walk",
  alternate([
    // The rule that asks least of the browser: one load and one snapshot.
    checker("A plain capture", faithful, [...page, "--rules", "a11y:target-size"]),
    checker("A walk with no finding", faithful, walk, { exits: [0] }),
    checker("A walk with a finding, traced and pictured", faulty, walk, { exits: [1] }),
  ]),
);
