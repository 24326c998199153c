import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 90_000,
    hookTimeout: 90_000,
    // Tailwind's default theme is imported as text.
    css: true,
    maxWorkers: 3,
    // No test changes a module or the process, and loading the source for each file took a sixth of the run.
    isolate: false,
  },
});
