// Filters the findings, and draws one page of them. Text only ever becomes text nodes.
"use strict";

const pageSize = 50;
const filterNames = ["search", "severity", "rule", "library", "blocker", "file"];
const severities = ["error", "warning", "note"];
const byId = (id) => document.getElementById(id);
const filters = byId("filters").elements;

const { texts, findings, rules } = JSON.parse(byId("data").textContent);
for (const finding of findings) {
  for (const key of ["file", "rule", "library", "message", "advice"])
    finding[key] = texts[finding[key]];
  for (const key of ["code", "above", "below"])
    finding[key] = (finding[key] ?? []).map((index) => texts[index]);
  finding.blocker = String(finding.blocker ?? "");
  finding.search =
    [finding.file, finding.rule, finding.message, finding.code.join("")].join("\n").toLowerCase();
}
findings.sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity));

let matches = findings;
let page = 0;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function drawSource({ line, above, code: [before, marked, after], below }) {
  const rows = [
    ...above.map((text) => element("div", "", text)),
    element("div", "here", before, element("mark", "", marked), after),
    ...below.map((text) => element("div", "", text)),
  ];
  rows.forEach((row, index) => (row.dataset.line = line - above.length + index));
  return element("pre", "", ...rows);
}

// A rule's explanation is Markdown: paragraphs, with code between backticks or fences.
function drawExplanation(markdown) {
  const drawParagraph = (text) =>
    element("p", "", ...text.split("`").map((part, i) => (i % 2 ? element("code", "", part) : part)));
  return markdown.split(/```.*\n?/).flatMap((part, i) =>
    i % 2 ? element("pre", "", part) : part.split("\n\n").map(drawParagraph));
}

function drawFinding(finding) {
  const place = finding.file + (finding.line ? `:${finding.line}` : "");
  const badge = element("span", `badge ${finding.severity}`, finding.severity);
  const article = element("article", "",
    element("h3", "", badge, finding.message),
    element("p", "place", [place, finding.library, finding.accepted].filter(Boolean).join(" · ")));
  if (finding.code.length) article.append(drawSource(finding));
  if (finding.advice) article.append(element("p", "advice", finding.advice));
  article.append(element("details", "",
    element("summary", "", `About ${finding.rule}`), ...drawExplanation(rules[finding.rule] ?? "")));
  return article;
}

function showPage(number) {
  const pages = Math.ceil(matches.length / pageSize);
  page = number;
  byId("list").replaceChildren(
    ...matches.slice(page * pageSize, (page + 1) * pageSize).map(drawFinding));
  byId("pager").hidden = pages < 2;
  byId("position").textContent = `Page ${page + 1} of ${pages}`;
  byId("previous").disabled = page === 0;
  byId("next").disabled = page >= pages - 1;
}

function applyFilters() {
  const active = filterNames.filter((name) => filters[name].value);
  const words = filters.search.value.toLowerCase().split(/\s+/);
  matches = findings.filter((finding) => active.every((name) =>
    name === "search" ? words.every((word) => finding.search.includes(word))
                      : finding[name] === filters[name].value));
  byId("matches").textContent =
    `${matches.length} of ${findings.length} findings` +
    (filters.blocker.value ? ", for one blocker" : "") +
    (filters.file.value ? `, in ${filters.file.value}` : "");
  byId("clear").hidden = active.length === 0;
  showPage(0);
}

// The address holds the filters, as in #rule=warp-lock, so that a view can be linked to.
function readAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  for (const name of filterNames) filters[name].value = wanted.get(name) ?? "";
  applyFilters();
  if (filterNames.some((name) => wanted.has(name))) byId("findings").scrollIntoView();
}

function writeAddress() {
  const active = filterNames.filter((name) => filters[name].value);
  const query = new URLSearchParams(active.map((name) => [name, filters[name].value]));
  history.replaceState(null, "", `#${query}`);
}

function turnPage(step) {
  showPage(page + step);
  byId("findings").scrollIntoView();
}

for (const name of ["severity", "rule", "library"]) {
  const values = name === "severity" ? severities : [...new Set(findings.map((f) => f[name]))].sort();
  filters[name].append(...values.filter(Boolean).map((value) => new Option(value, value)));
}
byId("filters").hidden = false;
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("filters").addEventListener("input", () => {
  applyFilters();
  writeAddress();
});
byId("previous").addEventListener("click", () => turnPage(-1));
byId("next").addEventListener("click", () => turnPage(1));
window.addEventListener("hashchange", readAddress);
// A link to the view that is shown already changes no address, and must still lead there.
document.addEventListener("click", ({ target }) => {
  if (target.closest("a")?.hash === location.hash) readAddress();
});
readAddress();
