// Runs fitg and the peer in turn, and prints the medians as a Markdown table. See ../performance.md.
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { parseArgs } = require("node:util");

const { values: flags } = parseArgs({
  options: {
    fitg: { type: "string", default: "fitg" },
    rounds: { type: "string", default: "5" },
    seconds: { type: "string", default: "5" },
    only: { type: "string", default: "" },
  },
});

function run(program, words, env) {
  const options = { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] };
  return JSON.parse(execFileSync(program, words, options));
}
const fitg = (line, env) => run(flags.fitg, `${line} --json`.split(" "), env);
const peer = (script, line) => run(process.execPath, [path.join(__dirname, script), ...line.split(" ")]);
const time = `--seconds ${flags.seconds}`;

const repeated = {
  egrix: () => fitg(`bench --scenario egrix ${time}`),
  egrixMemory: () => peer("bench.js", `--size egrix ${time}`),
  egrixFile: () => peer("bench.js", `--size egrix --store file ${time}`),
  campaign: () => fitg(`bench --scenario campaign --lead-in 500 ${time}`),
  campaignMemory: () => peer("bench.js", `--size campaign ${time}`),
  campaignFile: () => peer("bench.js", `--size campaign --store file ${time}`),
  engine: () => {
    const { actions, seconds } = fitg("sim --scenario egrix --games 3000", { GOMAXPROCS: "1" });
    return { actions_per_s: Math.round(actions / seconds) };
  },
  enginePeer: () => peer("reducer.js", "egrix"),
};
const single = {
  open: () => fitg("bench --games 9000 --rate 1000 --lead-in 10 --seconds 18"),
  stored: () => fitg(`bench --stored 100000 ${time}`),
};

// A row is its title, its field, our run, the run that it is compared with, and its target.
const rows = [
  ["Actions a second, Egrix; peer in memory", "actions_per_s", "egrix", "egrixMemory", "2× or more"],
  ["Actions a second, campaign; peer in memory", "actions_per_s", "campaign", "campaignMemory", "4× or more"],
  ["Actions a second, Egrix; peer with files", "actions_per_s", "egrix", "egrixFile", "10× or more"],
  ["Actions a second, campaign; peer with files", "actions_per_s", "campaign", "campaignFile", "10× or more"],
  ["p99 in ms, Egrix", "p99_ms", "egrix", "egrixMemory", "0.5× or less"],
  ["p99 in ms, campaign", "p99_ms", "campaign", "campaignMemory", "0.5× or less"],
  ["Engine alone, actions a second", "actions_per_s", "engine", "enginePeer", "15× or more"],
  ["Bytes an update, Egrix", "update_bytes", "egrix", "egrixMemory", "under 0.5×"],
  ["Bytes an update, campaign", "update_bytes", "campaign", "campaignMemory", "under 0.1×"],
  ["MB with 9,000 open games", "server_rss_mb", "open", null, "under 750"],
  ["ms to be ready with 100,000 stored games", "ready_ms", "stored", null, "under 1,000"],
  ["MB when ready with 100,000 stored games", "ready_rss_mb", "stored", null, "as with none"],
  ["MB when ready with none", "ready_rss_mb", "egrix", null, ""],
];

const results = {};
function measure(runs) {
  for (const [name, once] of Object.entries(runs)) {
    if (!new RegExp(flags.only).test(name)) continue;
    const result = once();
    console.error(name, JSON.stringify(result));
    results[name] = [...(results[name] ?? []), result];
  }
}

function median(name, field) {
  const values = (results[name] ?? []).map((result) => result[field]).sort((a, b) => a - b);
  return values[values.length >> 1];
}

for (let round = 0; round < Number(flags.rounds); round++) measure(repeated);
measure(single);

const show = (number) => number?.toLocaleString("en") ?? "";
console.log("| Measure | fitg | Peer | Ratio | Target |\n|---|---|---|---|---|");
for (const [title, field, ourRun, theirRun, target] of rows) {
  const [ours, theirs] = [median(ourRun, field), median(theirRun, field)];
  if (ours === undefined) continue;
  const ratio = theirs ? `${(ours / theirs).toFixed(2)}×` : "";
  console.log(`| ${title} | ${show(ours)} | ${show(theirs)} | ${ratio} | ${target} |`);
}
