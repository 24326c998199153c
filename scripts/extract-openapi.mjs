// Cuts the requests that the stand-in serves out of GitHub's OpenAPI description, for the tests to validate against.
// Usage: node scripts/extract-openapi.mjs <generated/api.github.com.json of the package @octokit/openapi>
import { readFileSync, writeFileSync } from "node:fs";
import { ROUTES } from "../test/stand-in/api.mjs";

const description = JSON.parse(readFileSync(process.argv[2], "utf8"));
const target = (node) =>
  node.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], description)
    : node;
// `nullable` is OpenAPI's own and no JSON Schema; without it the check is only stricter.
const isDropped = (key, value) =>
  key === "example" || key === "nullable" || (key === "description" && typeof value === "string");

const operations = Object.keys(ROUTES).map((route) => {
  const [method, path] = route.split(" ");
  const { parameters, requestBody } = description.paths[`/repos/{owner}/{repo}${path}`][method.toLowerCase()];
  const query = parameters.map(target).filter((parameter) => parameter.in === "query");
  return [route, { query: query.map(({ name }) => name), body: requestBody?.content["application/json"].schema }];
});
const text = JSON.stringify(
  Object.fromEntries(operations),
  (key, value) => (isDropped(key, value) ? undefined : value && target(value)),
  1,
);
writeFileSync(new URL("../fixtures/schemas/github-requests.json", import.meta.url), `${text}\n`);
