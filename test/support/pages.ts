export const page = (body, styles = "") =>
  `<!doctype html>\n<html lang="en">\n<title>Page</title>\n<style>${styles}</style>\n${body}\n`;

export const FAINT = '<p style="color: #aaa">Faint</p>';

/** The rendered findings of a JSON report, as `path:line elements on pages`. */
export const seenIn = (report) =>
  report["findings-detail"].flatMap(({ path, line, rendered }) =>
    rendered ? [`${path}:${line} ${rendered.elements} on ${rendered.pages.length}`] : [],
  );
