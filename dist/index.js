require("./chunks/action.js")["main"]();
