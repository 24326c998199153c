#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as u,c as k}from"./chunk-IZTSRQWM.js";import{b as w,c}from"./chunk-EXLUDDXI.js";import{a as s}from"./chunk-V2AJGSFH.js";import{d as r}from"./chunk-CHTWBAW5.js";import{
e as p}from"./chunk-TFELNB23.js";import{a as d,b as l}from"./chunk-HQOGBVBP.js";import"./chunk-4ZUGHTXI.js";import{a as f,b as g}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";import{setFlagsFromString as F}from"node:v8";import{existsSync as v}from"node:fs";var m=`design-check ${s}: tells a change what it did to the design system

Usage:
  design-check check [paths...] [options]   judge the files under these paths (default: .)
  design-check rules [--rules a,b] [--json] list the rules, and which of them can block
  design-check rules --format checklist     print what only a reviewer can judge, as a task list
  design-check rules --format never         print one line of tells for a generator's prompt
  design-check explain <rule-id>            say why a rule exists and how to satisfy it
  design-check tokens [name or value]       list the tokens, or say what one is and where it is used
  design-check merge <reports...>           join the JSON reports of shards into one verdict
  design-check init                         find the stack and the tokens; write a workflow and a config
  design-check figma pull <frame URLs...>   save Figma frames for --frame; --variables saves the file's variables
  design-check design-md write [paths...]   write a DESIGN.md from the repository's tokens
  design-check design-md convert [FILE]     give a DESIGN.md in prose its tokens; --keep marks it as meant to stay so
  design-check design-md export [FILE]      print its tokens; --format dtcg (default) or css
  design-check design-md summary [FILE]     count its tokens

Start with:
  design-check check --rules recommended
  design-check check --rules recommended --base origin/main
  design-check check --rules recommended --staged --new-only

Options:
  --rules a,b               packs or pack rules to run: recommended, tokens, a11y, tokens:raw-value, ...
  --base REF                report only what changed since the merge base with REF, and exit as the Action does
  --staged                  judge what is staged, against HEAD or the merge base with --base
  --new-only                with --base or --staged: judge what the change can affect, and print only what it did
  --fix                     apply the edits that have exactly one right answer, then report what is left
  --dry-run                 with --fix: print the edits as a diff, and write nothing
  --format FORMAT           text (default), json, markdown, sarif, html, or audit for a PDS AUDIT artifact
  --json                    the same as --format json
  --output FILE             write the report, or what design-md or figma pull makes, to a file; - is standard output
  --config FILE             default: design-check.yml, at the root or in .github/
  -h, --help
  -v, --version

Pages:
  --render PLACE            judge an HTML file, a built folder, a static Storybook or a URL in Chrome; repeatable
  --no-render               skip the pages that the config names
  --frame FILE#NAME         measure that page against a Pencil or Figma frame or an HTML mock-up; repeatable, in order
  --pictures DIR            write each frame beside its page, with the findings marked
  --render-base DIR         the base's build of a built folder or URL; repeatable, in the same order
  --baseline FILE           an earlier JSON report, as the baseline of built pages
  --render-blocks           let rendered findings block a change that has no baseline
  --shard I/N               render only this share of the pages
  --browser FILE            default: CHROME_PATH, then the Chrome or Chromium on PATH

PDS:
  --registry FILE           a PDS RULES.md; default: PDS_REGISTRY, then an installed parley-design skill
  --contract FILE           the CONTRACT that system rules are judged against
  --waivers FILE            the waiver file; default: the one that the contract names
  --level LEVEL             verify a conformance claim: L1, L2, L3 or L4
  --surface NAME            core or web; default: inferred from the inputs

Other packs, and design-md:
  --ledger FILE             a handoff ledger for the records pack, read even where git ignores it
  --impeccable FILE|run     join a saved impeccable detect --json file, or run the installed engine
  --detector-baseline FILE  name the tells that appeared and disappeared since a design-baseline.json
  --force                   let design-md or figma pull replace a file

Environment:
  FIGMA_TOKEN         a personal access token, for figma pull alone
  DESIGN_CHECK_CACHE  the cache's folder, or off; default: design-check in your own cache folder

Exit codes:
  0  PASS; with --base, the change passes
  1  findings; with --base, the change is blocked
  2  the run failed
  3  refused: no registry was found and no pack was named
  4  UNJUDGEABLE: nothing was judged, a file or a page could not be read, or a level went unverified
`;var y={check:async()=>(await import("./check-command-VEGHZAFQ.js")).checkCommand,init:async()=>(await import("./init-command-QHCSZZ3D.js")).initCommand,merge:async()=>(await import("./merge-command-ZHKCRMIP.js")).
mergeCommand,rules:async()=>(await import("./rules-command-6AZUKL5Z.js")).rulesCommand,tokens:async()=>(await import("./tokens-command-BTCR7K7M.js")).tokensCommand,explain:async()=>(await import("./rules-command-6AZUKL5Z.js")).
explainCommand,"design-md":async()=>(await import("./command-MOXAKPFZ.js")).designMdCommand,figma:async()=>(await import("./figma-command-JZLFNPFK.js")).figmaCommand},E=Object.keys(y);async function b(t){
try{return await I(t)}catch(e){let n=e instanceof d?"":"the run failed unexpectedly: ";return w(n+f(l(e))),process.env.DESIGN_CHECK_DEBUG&&console.error(e),r.failed}}async function I(t){let{flags:e,words:n}=u(
t),[a,...C]=n;if(e.version||e.help||a==="help")return c(e.version?`${s}
`:m),r.pass;if(t.length===0)return c(m,"stderr"),r.failed;let i=E.find(L=>L===a),h=i||a===void 0||v(a)?"":p(a,E);if(h)throw new d(`unknown command ${g(a??"")}${h}`);let o=i??"check";return o!=="design\
-md"&&k(o,e),(await y[o]())(i?C:n,e)}F("--no-turbo-inlining");b(process.argv.slice(2)).then(t=>{process.exitCode=t});
