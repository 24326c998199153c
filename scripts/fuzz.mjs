// Fuzzes the readers: `npm run fuzz -- [--count N] [--seed S]`, which makes N stylesheets, N pages and N other files.
// No reader may throw, or give a span outside its text. A declaration that Chromium keeps from a stylesheet or a page
// must be read, with its value and its priority, unless the file is reported as unreadable or partly read.
import { parseArgs } from "node:util";
import { inputsAt } from "./fuzz/inputs.mjs";
import { openOracle } from "./fuzz/oracle.mjs";
import { importSource } from "./fuzz/source.mjs";

const BATCH = 500;
const MOST_SHOWN = 25;
const { values: flags } = parseArgs({
  options: { count: { type: "string", default: "10000" }, seed: { type: "string", default: "1" } },
});
const count = Number(flags.count);

const { readFacts, formatOf } = await importSource(["syntax/read.ts", "syntax/format.ts"]);

/** What we make of an input: its declarations, unless we own up to not reading it, and any fault of the reader's. */
async function read({ path, text }) {
  try {
    const { blocks, elements, problems, gaps } = await readFacts(formatOf(path), text);
    const declarations = blocks.flatMap((block) => block.declarations);
    const stray = [...declarations, ...elements].find(
      ({ start, end }) => !(0 <= start && start <= end && end <= text.length),
    );
    const ours = problems.length + gaps.length === 0 ? declarations : undefined;
    return { path, text, ours, fault: stray && `a span lies outside the text: ${JSON.stringify(stray)}` };
  } catch (error) {
    return { path, text, fault: `the reader threw: ${error.stack}` };
  }
}

/** A page with `{{ }}` or the like is read as a template, which no browser sees as it stands. */
const isCompared = ({ path, text, ours }) =>
  ours && (path === "a.css" || (path === "a.html" && !/\{[{%#]|<%|<\?(php|=|\s)[\s\S]*\?>/.test(text)));

/** The results, with a fault on each that lost a declaration. */
async function examine(inputs, oracle) {
  const results = [];
  for (const input of inputs) results.push(await read(input));
  const compared = results.filter(isCompared);
  for (const [index, { kept, lost }] of (await oracle.compare(compared)).entries()) {
    compared[index].kept = kept;
    if (lost.length > 0) compared[index].fault ??= `Chromium keeps ${JSON.stringify(lost[0])}`;
  }
  return results;
}

/** Cuts pieces out of a failing input for as long as it still fails. */
async function shrink(failure, oracle) {
  let smallest = failure;
  for (let size = failure.text.length >> 1; size > 0; ) {
    const { path, text } = smallest;
    const step = Math.ceil(size / 4);
    const cuts = Array.from({ length: Math.ceil(text.length / step) }, (_, index) => ({
      path,
      text: text.slice(0, index * step) + text.slice(index * step + size),
    }));
    const smaller = (await examine(cuts, oracle)).find(({ fault }) => fault);
    if (smaller) smallest = smaller;
    else size = size > 12 ? size >> 1 : size - 1;
  }
  return smallest;
}

const oracle = await openOracle();
try {
  const tally = { "a.css": { files: 0, declarations: 0 }, "a.html": { files: 0, declarations: 0 } };
  const failures = [];
  for (let from = 0; from < count; from += BATCH) {
    const numbers = Array.from({ length: Math.min(BATCH, count - from) }, (_, index) => from + index);
    const inputs = numbers.flatMap((number) => inputsAt(flags.seed, number));
    for (const result of await examine(inputs, oracle)) {
      if (result.fault) failures.push(result);
      if (!isCompared(result)) continue;
      tally[result.path].files += 1;
      tally[result.path].declarations += result.kept;
    }
  }
  for (const failure of failures.slice(0, MOST_SHOWN)) {
    const { path, text, fault } = await shrink(failure, oracle);
    console.log(`${path} ${JSON.stringify(text)}: ${fault}`);
  }
  console.log(`${count} inputs of each of 3 kinds, seed ${flags.seed}, against ${oracle.version}`);
  for (const [path, { files, declarations }] of Object.entries(tally))
    console.log(`${path}: ${files} were read in full, and the browser kept ${declarations} declarations of those`);
  console.log(`${failures.length} failed`);
  process.exitCode = failures.length > 0 ? 1 : 0;
} finally {
  await oracle.close();
}
