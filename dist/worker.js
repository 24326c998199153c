require("./chunks/project-reading.js")["worker"]();
