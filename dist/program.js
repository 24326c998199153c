require("./chunks/cli.js")["program"]();
