"use strict";
const MAX_RESULTS = 100;
const [input, found, count, results, contents] =
  ["search", "found", "count", "results", "contents"].map(id => document.getElementById(id));
const fold = text => text.toLowerCase().replace(/[\s_-]+/g, "");
let index;

function buildIndex() {
  return Array.from(document.querySelectorAll("section"), section => {
    const texts = selector => Array.from(section.querySelectorAll(selector), node => node.textContent.trim());
    const values = Array.from(section.querySelectorAll(".values li"),
      item => [item.children[0].textContent, item.children[1].textContent]);
    const prose = texts(".doc, .rule, .values .note");
    return { id: section.id, ...section.dataset, folded: fold(section.dataset.name), values, prose };
  });
}

// A rank, lower for a better match, and the text that matched where the name does not show it.
function match(entry, query) {
  const folded = fold(query);
  const [, left, right] = query.match(/^(\w+)\s*=\s*(.*)$/) ?? [];
  if (left) {
    if (entry.kind === "Message") return (left === "35" || fold(left) === "msgtype") && entry.key === right && [0];
    if (entry.kind !== "Field" || (entry.key !== left && entry.folded !== fold(left))) return null;
    return [1, entry.values.find(([wire]) => wire === right)?.join(" ")];
  }
  if (entry.key === query) return [0];
  if (entry.folded === folded || entry.key.toLowerCase() === folded) return [1];
  if (folded && entry.folded.includes(folded)) return [entry.folded.startsWith(folded) ? 2 : 3];
  if (folded.length < 3) return null;
  const value = entry.values.find(([wire, name]) => fold(name).includes(folded) || fold(wire) === folded);
  if (value) return [4, value.join(" ")];
  const words = query.toLowerCase().split(/\s+/);
  const text = entry.prose.find(text => words.every(word => text.toLowerCase().includes(word)));
  return text && [5, text];
}

function element(name, text) {
  return Object.assign(document.createElement(name), { textContent: text });
}

function resultItem({ entry, detail }) {
  const link = Object.assign(element("a", ""), { href: `#${entry.id}` });
  const name = element("span", "");
  name.append(...entry.name.split(/(?<=[a-z])(?=[A-Z])/).flatMap(word => [word, element("wbr", "")]));
  const key = { Message: `35=${entry.key}`, Group: "group" }[entry.kind] ?? entry.key;
  link.append(name, element("code", key));
  if (detail) link.append(element("small", detail));
  const item = element("li", "");
  item.append(link);
  return item;
}

function search() {
  const query = input.value.trim();
  index ??= buildIndex();
  const matches = (query ? index : [])
    .flatMap(entry => {
      const [rank, detail] = match(entry, query) || [];
      return rank === undefined ? [] : [{ entry, rank, detail }];
    })
    .sort((a, b) => a.rank - b.rank);
  const shown = matches.length > MAX_RESULTS ? `; these are the best ${MAX_RESULTS}` : "";
  count.textContent = `${matches.length || "No"} match${matches.length === 1 ? "" : "es"}${shown}`;
  results.replaceChildren(...matches.slice(0, MAX_RESULTS).map(resultItem));
  found.hidden = !query;
  contents.hidden = Boolean(query);
}

input.hidden = false;
input.addEventListener("input", search);
input.addEventListener("keydown", event => {
  if (event.key === "Enter") results.querySelector("a")?.click();
});
document.addEventListener("keydown", event => {
  if (event.key === "/" && event.target !== input) {
    event.preventDefault();
    input.select();
  }
});
