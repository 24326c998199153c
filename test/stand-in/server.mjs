// Serves the API and the repository on 127.0.0.1.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { permissionFor, Refusal, ROUTES } from "./api.mjs";
import { CLEAN_ENV } from "./files.mjs";

const PATTERNS = Object.keys(ROUTES).map((route) => [
  route,
  new RegExp(`^${route.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
]);

export async function serve(hub) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const body = await buffer(request);
    const answer = url.pathname.startsWith("/api/") ? answerApi : answerGit;
    const { status, headers, data } = await answer(hub, request, url, body).catch((error) => {
      // A refusal of the request's form is the Action's fault, and fails the test.
      if (!(error instanceof Refusal) || (error.status === 422 && !error.planned)) hub.complaints.push(error.message);
      return { status: error.status ?? 500, headers: error.headers, data: { message: error.message } };
    });
    const isRaw = Buffer.isBuffer(data);
    response.writeHead(status, { ...(isRaw ? {} : { "content-type": "application/json" }), ...headers });
    response.end(isRaw ? data : JSON.stringify(data));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

async function answerApi(hub, { method, headers }, url, bytes) {
  if (!headers.authorization?.endsWith(` ${hub.token}`)) throw new Refusal(401, "Bad credentials");
  if (url.pathname === "/api/graphql") return { status: 200, data: { data: { viewer: hub.user } } };
  if (url.pathname === "/api/v3/user") throw new Refusal(403, "Resource not accessible by integration");
  const line = `${method} ${url.pathname.replace(`/api/v3/repos/${hub.fullName}`, "")}`;
  const [route, pattern] = PATTERNS.find(([, each]) => each.test(line)) ?? [];
  if (!route) throw new Error(`the stand-in has no ${line}`);
  const path = Object.entries(pattern.exec(line).groups ?? {}).map(([name, value]) => [
    name,
    decodeURIComponent(value),
  ]);
  const parameters = { ...Object.fromEntries(url.searchParams), ...Object.fromEntries(path) };
  const body = bytes.length > 0 ? JSON.parse(bytes) : undefined;
  hub.requests.push(route);
  hub.validate?.(route, [...url.searchParams.keys()], body);
  const permission = permissionFor(route);
  if (permission && !hub.permissions.includes(permission)) {
    throw new Refusal(403, "Resource not accessible by integration", {
      "x-accepted-github-permissions": `${permission}=write`,
    });
  }
  const fault = hub.faults.find((each) => each.route === route && each.times-- > 0);
  await fault?.before?.();
  const planned =
    fault?.status &&
    Object.assign(new Refusal(fault.status, fault.message ?? "Server Error", fault.headers), { planned: true });
  if (planned && !fault.lands) throw planned;
  const data = ROUTES[route](hub, parameters, body);
  if (planned) throw planned;
  return Array.isArray(data) ? page(data, url) : { status: data ? (method === "POST" ? 201 : 200) : 204, data };
}

function page(items, url) {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
  const number = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", number + 1);
  const headers = items.length > number * size ? { link: `<${url}>; rel="next"` } : {};
  return { status: 200, headers, data: items.slice((number - 1) * size, number * size) };
}

async function answerGit(hub, { method, headers, rawHeaders }, url, body) {
  if (rawHeaders.filter((name) => /^authorization$/i.test(name)).length > 1)
    throw new Refusal(400, "Duplicate header: Authorization");
  if (headers.authorization !== hub.gitCredentials)
    throw new Refusal(401, "Authentication failed", { "www-authenticate": "Basic" });
  if (hub.gitIsDown) throw new Refusal(503, "Unavailable");
  hub.gitRequests += 1;
  const env = {
    ...CLEAN_ENV,
    GIT_PROJECT_ROOT: hub.origin,
    GIT_HTTP_EXPORT_ALL: "1",
    PATH_INFO: url.pathname.replace(`/${hub.fullName}`, "/.git"),
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: method,
    CONTENT_TYPE: headers["content-type"] ?? "",
    HTTP_CONTENT_ENCODING: headers["content-encoding"] ?? "",
    GIT_PROTOCOL: headers["git-protocol"] ?? "",
  };
  const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
  backend.stdin.on("error", () => {}).end(body);
  const output = await buffer(backend.stdout);
  const split = output.indexOf("\r\n\r\n");
  const { Status = "200", ...rest } = Object.fromEntries(
    output
      .toString("latin1", 0, split)
      .split("\r\n")
      .map((line) => line.split(": ")),
  );
  return { status: Number.parseInt(Status, 10), headers: rest, data: output.subarray(split + 4) };
}
