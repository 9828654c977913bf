// Node loads this before the program. It gives what judges have, on any system.
const fs = require("fs");
const { readFileSync, createReadStream } = fs;
const isInput = (path) => typeof path === "string" && /^\.?\/?dev\/stdin$/.test(path);

fs.readFileSync = (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest);
fs.createReadStream = (path, ...rest) =>
  isInput(path) ? process.stdin : createReadStream(path, ...rest);

// LeetCode's form needs this. What a solution prints is no part of its answer.
if (process.argv.length > 2) {
  const print = console.log;
  console.log = console.info = console.error;
  global.callAsLeetCode = (solution) => {
    const words = readFileSync(0, "utf8").match(/(?:"(?:\\.|[^"\\])*"|\S)+/g);
    const answer = solution(...words.map((word) => (/^[a-z]/i.test(word) ? word : JSON.parse(word))));
    const quote = process.argv[3];
    print(typeof answer === "string" ? quote + answer + quote : String(JSON.stringify(answer)));
  };
}
