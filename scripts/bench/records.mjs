// How the records pack scales: a ledger and a set of documents, each at one size and at ten times that.
import { alternate, checker, folderWith, printResults } from "./timing.mjs";

const ARGS = ["--rules", "records", "--json"];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const idOf = (index) => `REQ-${"ABCDEFGHIJ"[Math.floor(index / 1000)]}-${String(index % 1000).padStart(3, "0")}`;
const PROSE = "The scanner reads each label at the gate, and the parcel module books a place on the next van.";

/** Five lines a slice: an entry, a question, its answer, a block, and the block that supersedes it. */
function ledger(slices) {
  const lines = times(slices, (slice) => {
    const common = { req_id: idOf(slice), ts: "2026-03-02T10:00:00Z", author: "system-design-expert" };
    const block = {
      type: "design-block",
      verdict: "minor",
      architectural_fit: PROSE.repeat(4),
      primary_paths: ["src"],
    };
    return [
      { type: "prd-entry", summary: PROSE },
      { type: "consultation-request", target: "human", context: PROSE, question: "Which van?" },
      { type: "consultation-response", author: "human", in_response_to: slice * 5 + 2, answer: PROSE },
      block,
      { ...block, supersedes_record_at: slice * 5 + 4 },
    ].map((fields) => `${JSON.stringify({ ...common, ...fields })}\n`);
  });
  const ids = times(slices, idOf).join("\n");
  return {
    ".scratch/handoff.jsonl": lines.flat().join(""),
    "docs/system-design.md": `## Package Structure\n\n\`\`\`\n${ids}\n\`\`\`\n\n## Dependency Policy\n\n## Threat Model\n`,
    "docs/adr/0001-vans.md": "# Vans\n\n**Status:** Accepted\n",
  };
}

/** For each unit: a requirement, a rule with its link, a Contracts row with its source, a term, and a decision. */
function documents(units) {
  const each = (make) => times(units, make).join("");
  const record = (index) => `adr/${String(index + 1).padStart(4, "0")}-vans.md`;
  const rules = each((index) => `${PROSE}\n\n- Never skip gate ${index} ([decision](${record(index)})).\n\n`);
  const rows = each((index) => `| \`Gate${index}\` | Reads labels | \`src/gate${index}.go\` | ${idOf(index)} |\n`);
  return {
    "docs/system-design.md": `## Package Structure\n\n${rules}## Contracts\n\n| Contract | Purpose | Source | Implements |\n|---|---|---|---|\n${rows}\n## Dependency Policy\n\n## Threat Model\n`,
    "docs/prd.md": `## Goals\n\n## Non-Goals\n\n## Requirements\n\n${each((index) => `${PROSE}\n\n- [${idOf(index)}] It is booked.\n\n`)}`,
    "docs/ubiquitous-language.md": `## Domain Terms\n\n${each((index) => `**Gate${index}**: A door. Avoid: Door${index}.\n\n`)}`,
    ...Object.fromEntries(
      times(units, (index) => [
        [`docs/${record(index)}`, `# Vans ${index}\n\n**Status:** Accepted\n\n## Context\n\n${PROSE}\n`],
        [`src/gate${index}.go`, "package gate\n"],
      ]).flat(),
    ),
  };
}

for (const [title, make, size, noun] of [
  ["The ledger", ledger, 1000, (slices) => `${slices * 5} lines`],
  ["The documents", documents, 50, (units) => `${units} requirements and decisions`],
]) {
  const commands = [size, size * 10].map((count) =>
    checker(noun(count), folderWith(`records-${count}-${make.name}`, make(count)), ARGS),
  );
  const idle = checker("start-up alone", folderWith("records-idle", make(1)), ARGS);
  const results = alternate([...commands, idle], 3);
  for (const { name, output } of results) {
    const blocking = JSON.parse(output)["findings-detail"].filter((finding) => finding.blocking);
    if (blocking.length > 0) throw new Error(`${name} should be sound: ${blocking[0].violation}`);
  }
  printResults(title, results);
  const [small, large, none] = results.map(({ seconds, cpuSeconds }) => cpuSeconds || seconds);
  console.log(
    `  without start-up, ten times the input costs ${((large - none) / (small - none)).toFixed(1)} times the processor time`,
  );
}
